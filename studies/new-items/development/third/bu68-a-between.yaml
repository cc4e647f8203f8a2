format: matrix-item/2
description: Each square lying straight between two black squares turns black.
tags: {kind: unusual}
analogy:
- - shape: square
    size: 0.75
    shading: black
    positions: [1, 3, 7]
    grid: 3
  - shape: square
    size: 0.75
    shading: white
    positions: [2, 4, 5, 6, 8, 9]
    grid: 3
- - shape: square
    size: 0.75
    shading: black
    positions: [1, 2, 3, 4, 5, 7]
    grid: 3
  - shape: square
    size: 0.75
    shading: white
    positions: [6, 8, 9]
    grid: 3
- - shape: square
    size: 0.75
    shading: black
    positions: [3, 4, 9]
    grid: 3
  - shape: square
    size: 0.75
    shading: white
    positions: [1, 2, 5, 6, 7, 8]
    grid: 3
- '?'
options:
- - shape: square
    size: 0.75
    shading: black
    positions: [3, 4, 9]
    grid: 3
  - shape: square
    size: 0.75
    shading: white
    positions: [1, 2, 5, 6, 7, 8]
    grid: 3
- - shape: square
    size: 0.75
    shading: black
    positions: [2, 3, 4, 9]
    grid: 3
  - shape: square
    size: 0.75
    shading: white
    positions: [1, 5, 6, 7, 8]
    grid: 3
- - shape: square
    size: 0.75
    shading: black
    positions: [3, 4, 5, 9]
    grid: 3
  - shape: square
    size: 0.75
    shading: white
    positions: [1, 2, 6, 7, 8]
    grid: 3
- - shape: square
    size: 0.75
    shading: black
    positions: [2, 3, 4, 5, 9]
    grid: 3
  - shape: square
    size: 0.75
    shading: white
    positions: [1, 6, 7, 8]
    grid: 3
- - shape: square
    size: 0.75
    shading: black
    positions: [2, 3, 4, 5, 6, 9]
    grid: 3
  - shape: square
    size: 0.75
    shading: white
    positions: [1, 7, 8]
    grid: 3
- - shape: square
    size: 0.75
    shading: black
    positions: [3, 4, 6, 9]
    grid: 3
  - shape: square
    size: 0.75
    shading: white
    positions: [1, 2, 5, 7, 8]
    grid: 3
- - shape: square
    size: 0.75
    shading: black
    positions: [2, 3, 4, 6, 9]
    grid: 3
  - shape: square
    size: 0.75
    shading: white
    positions: [1, 5, 7, 8]
    grid: 3
- - shape: square
    size: 0.75
    shading: black
    positions: [3, 4, 5, 6, 9]
    grid: 3
  - shape: square
    size: 0.75
    shading: white
    positions: [1, 2, 7, 8]
    grid: 3
answer: 6
