format: matrix-item/2
description: The black square marks the place opposite the cell's own place in the matrix, and shapes are constant in columns.
tags: {kind: unusual}
matrix:
- - - shape: circle
      size: 0.75
      shading: black
      positions: [9]
      grid: 3
    - shape: circle
      size: 0.75
      shading: white
      positions: [1, 2, 3, 4, 5, 6, 7, 8]
      grid: 3
  - - shape: diamond
      size: 0.75
      shading: black
      positions: [8]
      grid: 3
    - shape: diamond
      size: 0.75
      shading: white
      positions: [1, 2, 3, 4, 5, 6, 7, 9]
      grid: 3
  - - shape: square
      size: 0.75
      shading: black
      positions: [7]
      grid: 3
    - shape: square
      size: 0.75
      shading: white
      positions: [1, 2, 3, 4, 5, 6, 8, 9]
      grid: 3
- - - shape: circle
      size: 0.75
      shading: black
      positions: [6]
      grid: 3
    - shape: circle
      size: 0.75
      shading: white
      positions: [1, 2, 3, 4, 5, 7, 8, 9]
      grid: 3
  - - shape: diamond
      size: 0.75
      shading: black
      positions: [5]
      grid: 3
    - shape: diamond
      size: 0.75
      shading: white
      positions: [1, 2, 3, 4, 6, 7, 8, 9]
      grid: 3
  - - shape: square
      size: 0.75
      shading: black
      positions: [4]
      grid: 3
    - shape: square
      size: 0.75
      shading: white
      positions: [1, 2, 3, 5, 6, 7, 8, 9]
      grid: 3
- - - shape: circle
      size: 0.75
      shading: black
      positions: [3]
      grid: 3
    - shape: circle
      size: 0.75
      shading: white
      positions: [1, 2, 4, 5, 6, 7, 8, 9]
      grid: 3
  - - shape: diamond
      size: 0.75
      shading: black
      positions: [2]
      grid: 3
    - shape: diamond
      size: 0.75
      shading: white
      positions: [1, 3, 4, 5, 6, 7, 8, 9]
      grid: 3
  - '?'
options:
- - shape: square
    size: 0.75
    shading: black
    positions: [3]
    grid: 3
  - shape: square
    size: 0.75
    shading: white
    positions: [1, 2, 4, 5, 6, 7, 8, 9]
    grid: 3
- - shape: square
    size: 0.75
    shading: black
    positions: [1]
    grid: 3
  - shape: square
    size: 0.75
    shading: white
    positions: [2, 3, 4, 5, 6, 7, 8, 9]
    grid: 3
- - shape: diamond
    size: 0.75
    shading: black
    positions: [7]
    grid: 3
  - shape: diamond
    size: 0.75
    shading: white
    positions: [1, 2, 3, 4, 5, 6, 8, 9]
    grid: 3
- - shape: diamond
    size: 0.75
    shading: black
    positions: [1]
    grid: 3
  - shape: diamond
    size: 0.75
    shading: white
    positions: [2, 3, 4, 5, 6, 7, 8, 9]
    grid: 3
- - shape: diamond
    size: 0.75
    shading: black
    positions: [9]
    grid: 3
  - shape: diamond
    size: 0.75
    shading: white
    positions: [1, 2, 3, 4, 5, 6, 7, 8]
    grid: 3
- - shape: square
    size: 0.75
    shading: black
    positions: [7]
    grid: 3
  - shape: square
    size: 0.75
    shading: white
    positions: [1, 2, 3, 4, 5, 6, 8, 9]
    grid: 3
- - shape: diamond
    size: 0.75
    shading: black
    positions: [3]
    grid: 3
  - shape: diamond
    size: 0.75
    shading: white
    positions: [1, 2, 4, 5, 6, 7, 8, 9]
    grid: 3
- - shape: square
    size: 0.75
    shading: black
    positions: [9]
    grid: 3
  - shape: square
    size: 0.75
    shading: white
    positions: [1, 2, 3, 4, 5, 6, 7, 8]
    grid: 3
answer: 2
