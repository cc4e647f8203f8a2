format: matrix-item/2
description: A square is black in the third cell only if black in both others.
tags: {kind: classic}
matrix:
- - - shape: square
      size: 0.75
      shading: black
      positions: [1, 2, 3, 5, 9]
      grid: 3
    - shape: square
      size: 0.75
      shading: white
      positions: [4, 6, 7, 8]
      grid: 3
  - - shape: square
      size: 0.75
      shading: black
      positions: [1, 3, 5, 7, 8]
      grid: 3
    - shape: square
      size: 0.75
      shading: white
      positions: [2, 4, 6, 9]
      grid: 3
  - - shape: square
      size: 0.75
      shading: black
      positions: [1, 3, 5]
      grid: 3
    - shape: square
      size: 0.75
      shading: white
      positions: [2, 4, 6, 7, 8, 9]
      grid: 3
- - - shape: square
      size: 0.75
      shading: black
      positions: [2, 4, 5, 6, 8]
      grid: 3
    - shape: square
      size: 0.75
      shading: white
      positions: [1, 3, 7, 9]
      grid: 3
  - - shape: square
      size: 0.75
      shading: black
      positions: [1, 4, 6, 7, 9]
      grid: 3
    - shape: square
      size: 0.75
      shading: white
      positions: [2, 3, 5, 8]
      grid: 3
  - - shape: square
      size: 0.75
      shading: black
      positions: [4, 6]
      grid: 3
    - shape: square
      size: 0.75
      shading: white
      positions: [1, 2, 3, 5, 7, 8, 9]
      grid: 3
- - - shape: square
      size: 0.75
      shading: black
      positions: [1, 2, 4, 7, 8]
      grid: 3
    - shape: square
      size: 0.75
      shading: white
      positions: [3, 5, 6, 9]
      grid: 3
  - - shape: square
      size: 0.75
      shading: black
      positions: [2, 4, 5, 8, 9]
      grid: 3
    - shape: square
      size: 0.75
      shading: white
      positions: [1, 3, 6, 7]
      grid: 3
  - '?'
options:
- - shape: square
    size: 0.75
    shading: black
    positions: [1, 2, 4]
    grid: 3
  - shape: square
    size: 0.75
    shading: white
    positions: [3, 5, 6, 7, 8, 9]
    grid: 3
- - shape: square
    size: 0.75
    shading: black
    positions: [1, 2, 4, 8, 9]
    grid: 3
  - shape: square
    size: 0.75
    shading: white
    positions: [3, 5, 6, 7]
    grid: 3
- - shape: square
    size: 0.75
    shading: black
    positions: [2, 4]
    grid: 3
  - shape: square
    size: 0.75
    shading: white
    positions: [1, 3, 5, 6, 7, 8, 9]
    grid: 3
- - shape: square
    size: 0.75
    shading: black
    positions: [2, 4, 8]
    grid: 3
  - shape: square
    size: 0.75
    shading: white
    positions: [1, 3, 5, 6, 7, 9]
    grid: 3
- - shape: square
    size: 0.75
    shading: black
    positions: [2, 4, 8, 9]
    grid: 3
  - shape: square
    size: 0.75
    shading: white
    positions: [1, 3, 5, 6, 7]
    grid: 3
- - shape: square
    size: 0.75
    shading: black
    positions: [2, 4, 9]
    grid: 3
  - shape: square
    size: 0.75
    shading: white
    positions: [1, 3, 5, 6, 7, 8]
    grid: 3
- - shape: square
    size: 0.75
    shading: black
    positions: [1, 2, 4, 9]
    grid: 3
  - shape: square
    size: 0.75
    shading: white
    positions: [3, 5, 6, 7, 8]
    grid: 3
- - shape: square
    size: 0.75
    shading: black
    positions: [1, 2, 4, 8]
    grid: 3
  - shape: square
    size: 0.75
    shading: white
    positions: [3, 5, 6, 7, 9]
    grid: 3
answer: 4
