format: matrix-item/2
description: The count is the distance between the two marks.
tags: {kind: unusual}
matrix:
- - - shape: square
      size: 0.125
      at: [0.125, 0.5]
      shading: white
    - shape: square
      size: 0.125
      at: [0.25, 0.5]
      shading: black
    - shape: square
      size: 0.125
      at: [0.375, 0.5]
      shading: white
    - shape: square
      size: 0.125
      at: [0.5, 0.5]
      shading: white
    - shape: square
      size: 0.125
      at: [0.625, 0.5]
      shading: white
    - shape: square
      size: 0.125
      at: [0.75, 0.5]
      shading: white
    - shape: square
      size: 0.125
      at: [0.875, 0.5]
      shading: white
  - - shape: square
      size: 0.125
      at: [0.125, 0.5]
      shading: white
    - shape: square
      size: 0.125
      at: [0.25, 0.5]
      shading: white
    - shape: square
      size: 0.125
      at: [0.375, 0.5]
      shading: white
    - shape: square
      size: 0.125
      at: [0.5, 0.5]
      shading: white
    - shape: square
      size: 0.125
      at: [0.625, 0.5]
      shading: black
    - shape: square
      size: 0.125
      at: [0.75, 0.5]
      shading: white
    - shape: square
      size: 0.125
      at: [0.875, 0.5]
      shading: white
  - - shape: dot
      grid: 3
      positions: [1, 2, 3]
      size: 0.75
- - - shape: square
      size: 0.125
      at: [0.125, 0.5]
      shading: white
    - shape: square
      size: 0.125
      at: [0.25, 0.5]
      shading: white
    - shape: square
      size: 0.125
      at: [0.375, 0.5]
      shading: white
    - shape: square
      size: 0.125
      at: [0.5, 0.5]
      shading: white
    - shape: square
      size: 0.125
      at: [0.625, 0.5]
      shading: white
    - shape: square
      size: 0.125
      at: [0.75, 0.5]
      shading: white
    - shape: square
      size: 0.125
      at: [0.875, 0.5]
      shading: black
  - - shape: square
      size: 0.125
      at: [0.125, 0.5]
      shading: white
    - shape: square
      size: 0.125
      at: [0.25, 0.5]
      shading: white
    - shape: square
      size: 0.125
      at: [0.375, 0.5]
      shading: black
    - shape: square
      size: 0.125
      at: [0.5, 0.5]
      shading: white
    - shape: square
      size: 0.125
      at: [0.625, 0.5]
      shading: white
    - shape: square
      size: 0.125
      at: [0.75, 0.5]
      shading: white
    - shape: square
      size: 0.125
      at: [0.875, 0.5]
      shading: white
  - - shape: dot
      grid: 3
      positions: [1, 2, 3, 4]
      size: 0.75
- - - shape: square
      size: 0.125
      at: [0.125, 0.5]
      shading: black
    - shape: square
      size: 0.125
      at: [0.25, 0.5]
      shading: white
    - shape: square
      size: 0.125
      at: [0.375, 0.5]
      shading: white
    - shape: square
      size: 0.125
      at: [0.5, 0.5]
      shading: white
    - shape: square
      size: 0.125
      at: [0.625, 0.5]
      shading: white
    - shape: square
      size: 0.125
      at: [0.75, 0.5]
      shading: white
    - shape: square
      size: 0.125
      at: [0.875, 0.5]
      shading: white
  - - shape: square
      size: 0.125
      at: [0.125, 0.5]
      shading: white
    - shape: square
      size: 0.125
      at: [0.25, 0.5]
      shading: white
    - shape: square
      size: 0.125
      at: [0.375, 0.5]
      shading: white
    - shape: square
      size: 0.125
      at: [0.5, 0.5]
      shading: white
    - shape: square
      size: 0.125
      at: [0.625, 0.5]
      shading: white
    - shape: square
      size: 0.125
      at: [0.75, 0.5]
      shading: black
    - shape: square
      size: 0.125
      at: [0.875, 0.5]
      shading: white
  - '?'
options:
- - shape: dot
    grid: 3
    positions: [1, 2, 3, 4]
    size: 0.75
- - shape: dot
    grid: 3
    positions: [1, 2, 3, 4, 5, 6]
    size: 0.75
- - shape: dot
    grid: 3
    positions: [1]
    size: 0.75
- - shape: dot
    grid: 3
    positions: [1, 2, 3]
    size: 0.75
- - shape: dot
    grid: 3
    positions: [1, 2]
    size: 0.75
- - shape: dot
    grid: 3
    positions: [1, 2, 3, 4, 5]
    size: 0.75
answer: 6
