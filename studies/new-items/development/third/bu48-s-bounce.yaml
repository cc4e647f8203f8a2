format: matrix-item/2
description: The black disc bounces between the ends of the row while the shapes alternate.
tags: {kind: unusual}
series:
- - shape: circle
    size: 0.75
    shading: black
    positions: [2]
    row: 4
  - shape: circle
    size: 0.75
    shading: white
    positions: [1, 3, 4]
    row: 4
- - shape: square
    size: 0.75
    shading: black
    positions: [3]
    row: 4
  - shape: square
    size: 0.75
    shading: white
    positions: [1, 2, 4]
    row: 4
- - shape: circle
    size: 0.75
    shading: black
    positions: [4]
    row: 4
  - shape: circle
    size: 0.75
    shading: white
    positions: [1, 2, 3]
    row: 4
- - shape: square
    size: 0.75
    shading: black
    positions: [3]
    row: 4
  - shape: square
    size: 0.75
    shading: white
    positions: [1, 2, 4]
    row: 4
- - shape: circle
    size: 0.75
    shading: black
    positions: [2]
    row: 4
  - shape: circle
    size: 0.75
    shading: white
    positions: [1, 3, 4]
    row: 4
- - shape: square
    size: 0.75
    shading: black
    positions: [1]
    row: 4
  - shape: square
    size: 0.75
    shading: white
    positions: [2, 3, 4]
    row: 4
- '?'
options:
- - shape: circle
    size: 0.75
    shading: black
    positions: [1]
    row: 4
  - shape: circle
    size: 0.75
    shading: white
    positions: [2, 3, 4]
    row: 4
- - shape: circle
    size: 0.75
    shading: black
    positions: [4]
    row: 4
  - shape: circle
    size: 0.75
    shading: white
    positions: [1, 2, 3]
    row: 4
- - shape: square
    size: 0.75
    shading: black
    positions: [1]
    row: 4
  - shape: square
    size: 0.75
    shading: white
    positions: [2, 3, 4]
    row: 4
- - shape: square
    size: 0.75
    shading: black
    positions: [3]
    row: 4
  - shape: square
    size: 0.75
    shading: white
    positions: [1, 2, 4]
    row: 4
- - shape: square
    size: 0.75
    shading: black
    positions: [2]
    row: 4
  - shape: square
    size: 0.75
    shading: white
    positions: [1, 3, 4]
    row: 4
- - shape: circle
    size: 0.75
    shading: black
    positions: [2]
    row: 4
  - shape: circle
    size: 0.75
    shading: white
    positions: [1, 3, 4]
    row: 4
- - shape: square
    size: 0.75
    shading: black
    positions: [4]
    row: 4
  - shape: square
    size: 0.75
    shading: white
    positions: [1, 2, 3]
    row: 4
- - shape: circle
    size: 0.75
    shading: black
    positions: [3]
    row: 4
  - shape: circle
    size: 0.75
    shading: white
    positions: [1, 2, 4]
    row: 4
answer: 6
