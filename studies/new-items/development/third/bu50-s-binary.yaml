format: matrix-item/2
description: The discs count upwards in binary.
tags: {kind: unusual}
series:
- - shape: circle
    size: 0.75
    shading: white
    positions: [1, 2, 3]
    row: 3
- - shape: circle
    size: 0.75
    shading: black
    positions: [3]
    row: 3
  - shape: circle
    size: 0.75
    shading: white
    positions: [1, 2]
    row: 3
- - shape: circle
    size: 0.75
    shading: black
    positions: [2]
    row: 3
  - shape: circle
    size: 0.75
    shading: white
    positions: [1, 3]
    row: 3
- - shape: circle
    size: 0.75
    shading: black
    positions: [2, 3]
    row: 3
  - shape: circle
    size: 0.75
    shading: white
    positions: [1]
    row: 3
- - shape: circle
    size: 0.75
    shading: black
    positions: [1]
    row: 3
  - shape: circle
    size: 0.75
    shading: white
    positions: [2, 3]
    row: 3
- - shape: circle
    size: 0.75
    shading: black
    positions: [1, 3]
    row: 3
  - shape: circle
    size: 0.75
    shading: white
    positions: [2]
    row: 3
- '?'
options:
- - shape: circle
    size: 0.75
    shading: black
    positions: [2]
    row: 3
  - shape: circle
    size: 0.75
    shading: white
    positions: [1, 3]
    row: 3
- - shape: circle
    size: 0.75
    shading: white
    positions: [1, 2, 3]
    row: 3
- - shape: circle
    size: 0.75
    shading: black
    positions: [2, 3]
    row: 3
  - shape: circle
    size: 0.75
    shading: white
    positions: [1]
    row: 3
- - shape: circle
    size: 0.75
    shading: black
    positions: [1, 2, 3]
    row: 3
- - shape: circle
    size: 0.75
    shading: black
    positions: [3]
    row: 3
  - shape: circle
    size: 0.75
    shading: white
    positions: [1, 2]
    row: 3
- - shape: circle
    size: 0.75
    shading: black
    positions: [1, 3]
    row: 3
  - shape: circle
    size: 0.75
    shading: white
    positions: [2]
    row: 3
- - shape: circle
    size: 0.75
    shading: black
    positions: [1, 2]
    row: 3
  - shape: circle
    size: 0.75
    shading: white
    positions: [3]
    row: 3
- - shape: circle
    size: 0.75
    shading: black
    positions: [1]
    row: 3
  - shape: circle
    size: 0.75
    shading: white
    positions: [2, 3]
    row: 3
answer: 7
