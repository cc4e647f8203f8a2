format: matrix-item/2
description: The black arc grows by one bead while its tail moves one place clockwise.
tags: {kind: unusual}
series:
- - shape: circle
    size: 0.75
    shading: black
    positions: [1]
    ring: 8
  - shape: circle
    size: 0.75
    shading: white
    positions: [2, 3, 4, 5, 6, 7, 8]
    ring: 8
- - shape: circle
    size: 0.75
    shading: black
    positions: [2, 3]
    ring: 8
  - shape: circle
    size: 0.75
    shading: white
    positions: [1, 4, 5, 6, 7, 8]
    ring: 8
- - shape: circle
    size: 0.75
    shading: black
    positions: [3, 4, 5]
    ring: 8
  - shape: circle
    size: 0.75
    shading: white
    positions: [1, 2, 6, 7, 8]
    ring: 8
- - shape: circle
    size: 0.75
    shading: black
    positions: [4, 5, 6, 7]
    ring: 8
  - shape: circle
    size: 0.75
    shading: white
    positions: [1, 2, 3, 8]
    ring: 8
- '?'
options:
- - shape: circle
    size: 0.75
    shading: black
    positions: [2, 4, 5, 6, 7, 8]
    ring: 8
  - shape: circle
    size: 0.75
    shading: white
    positions: [1, 3]
    ring: 8
- - shape: circle
    size: 0.75
    shading: black
    positions: [4, 5, 6, 7, 8]
    ring: 8
  - shape: circle
    size: 0.75
    shading: white
    positions: [1, 2, 3]
    ring: 8
- - shape: circle
    size: 0.75
    shading: black
    positions: [1, 2, 4, 5, 6, 7, 8]
    ring: 8
  - shape: circle
    size: 0.75
    shading: white
    positions: [3]
    ring: 8
- - shape: circle
    size: 0.75
    shading: black
    positions: [1, 5, 6, 7, 8]
    ring: 8
  - shape: circle
    size: 0.75
    shading: white
    positions: [2, 3, 4]
    ring: 8
- - shape: circle
    size: 0.75
    shading: black
    positions: [1, 2, 5, 6, 7, 8]
    ring: 8
  - shape: circle
    size: 0.75
    shading: white
    positions: [3, 4]
    ring: 8
- - shape: circle
    size: 0.75
    shading: black
    positions: [2, 5, 6, 7, 8]
    ring: 8
  - shape: circle
    size: 0.75
    shading: white
    positions: [1, 3, 4]
    ring: 8
- - shape: circle
    size: 0.75
    shading: black
    positions: [5, 6, 7, 8]
    ring: 8
  - shape: circle
    size: 0.75
    shading: white
    positions: [1, 2, 3, 4]
    ring: 8
- - shape: circle
    size: 0.75
    shading: black
    positions: [1, 4, 5, 6, 7, 8]
    ring: 8
  - shape: circle
    size: 0.75
    shading: white
    positions: [2, 3]
    ring: 8
answer: 4
