format: matrix-item/2
description: The pattern turns a quarter clockwise along each row.
tags: {kind: classic}
matrix:
- - - shape: square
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
      positions: [2, 3, 6]
      grid: 3
    - shape: square
      size: 0.75
      shading: white
      positions: [1, 4, 5, 7, 8, 9]
      grid: 3
  - - shape: square
      size: 0.75
      shading: black
      positions: [6, 8, 9]
      grid: 3
    - shape: square
      size: 0.75
      shading: white
      positions: [1, 2, 3, 4, 5, 7]
      grid: 3
- - - shape: square
      size: 0.75
      shading: black
      positions: [1, 2, 5, 6]
      grid: 3
    - shape: square
      size: 0.75
      shading: white
      positions: [3, 4, 7, 8, 9]
      grid: 3
  - - shape: square
      size: 0.75
      shading: black
      positions: [3, 5, 6, 8]
      grid: 3
    - shape: square
      size: 0.75
      shading: white
      positions: [1, 2, 4, 7, 9]
      grid: 3
  - - shape: square
      size: 0.75
      shading: black
      positions: [4, 5, 8, 9]
      grid: 3
    - shape: square
      size: 0.75
      shading: white
      positions: [1, 2, 3, 6, 7]
      grid: 3
- - - shape: square
      size: 0.75
      shading: black
      positions: [1, 3, 6, 8]
      grid: 3
    - shape: square
      size: 0.75
      shading: white
      positions: [2, 4, 5, 7, 9]
      grid: 3
  - - shape: square
      size: 0.75
      shading: black
      positions: [3, 4, 8, 9]
      grid: 3
    - shape: square
      size: 0.75
      shading: white
      positions: [1, 2, 5, 6, 7]
      grid: 3
  - '?'
options:
- - shape: square
    size: 0.75
    shading: black
    positions: [6, 7, 8, 9]
    grid: 3
  - shape: square
    size: 0.75
    shading: white
    positions: [1, 2, 3, 4, 5]
    grid: 3
- - shape: square
    size: 0.75
    shading: black
    positions: [2, 6, 7, 9]
    grid: 3
  - shape: square
    size: 0.75
    shading: white
    positions: [1, 3, 4, 5, 8]
    grid: 3
- - shape: square
    size: 0.75
    shading: black
    positions: [1, 3, 4, 7, 8, 9]
    grid: 3
  - shape: square
    size: 0.75
    shading: white
    positions: [2, 5, 6]
    grid: 3
- - shape: square
    size: 0.75
    shading: black
    positions: [1, 2, 3, 6, 7, 9]
    grid: 3
  - shape: square
    size: 0.75
    shading: white
    positions: [4, 5, 8]
    grid: 3
- - shape: square
    size: 0.75
    shading: black
    positions: [2, 4, 7, 9]
    grid: 3
  - shape: square
    size: 0.75
    shading: white
    positions: [1, 3, 5, 6, 8]
    grid: 3
- - shape: square
    size: 0.75
    shading: black
    positions: [4, 7, 8, 9]
    grid: 3
  - shape: square
    size: 0.75
    shading: white
    positions: [1, 2, 3, 5, 6]
    grid: 3
- - shape: square
    size: 0.75
    shading: black
    positions: [1, 3, 6, 7, 8, 9]
    grid: 3
  - shape: square
    size: 0.75
    shading: white
    positions: [2, 4, 5]
    grid: 3
- - shape: square
    size: 0.75
    shading: black
    positions: [1, 2, 3, 4, 7, 9]
    grid: 3
  - shape: square
    size: 0.75
    shading: white
    positions: [5, 6, 8]
    grid: 3
answer: 5
