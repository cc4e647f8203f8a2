format: matrix-item/2
description: The pattern is reflected in the line shown in the middle cell.
tags: {kind: unusual}
matrix:
- - - shape: square
      size: 0.75
      shading: black
      positions: [1, 2, 4, 7]
      grid: 3
    - shape: square
      size: 0.75
      shading: white
      positions: [3, 5, 6, 8, 9]
      grid: 3
  - - ends:
      - [0.5, 0.1]
      - [0.5, 0.9]
      line: dashed
  - - shape: square
      size: 0.75
      shading: black
      positions: [2, 3, 6, 9]
      grid: 3
    - shape: square
      size: 0.75
      shading: white
      positions: [1, 4, 5, 7, 8]
      grid: 3
- - - shape: square
      size: 0.75
      shading: black
      positions: [1, 2, 3, 6]
      grid: 3
    - shape: square
      size: 0.75
      shading: white
      positions: [4, 5, 7, 8, 9]
      grid: 3
  - - ends:
      - [0.1, 0.5]
      - [0.9, 0.5]
      line: dashed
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
- - - shape: square
      size: 0.75
      shading: black
      positions: [1, 2, 4, 8]
      grid: 3
    - shape: square
      size: 0.75
      shading: white
      positions: [3, 5, 6, 7, 9]
      grid: 3
  - - ends:
      - [0.1, 0.5]
      - [0.9, 0.5]
      line: dashed
  - '?'
options:
- - shape: square
    size: 0.75
    shading: black
    positions: [2, 3, 4, 6]
    grid: 3
  - shape: square
    size: 0.75
    shading: white
    positions: [1, 5, 7, 8, 9]
    grid: 3
- - shape: square
    size: 0.75
    shading: black
    positions: [2, 3, 6, 8]
    grid: 3
  - shape: square
    size: 0.75
    shading: white
    positions: [1, 4, 5, 7, 9]
    grid: 3
- - shape: square
    size: 0.75
    shading: black
    positions: [2, 4, 7, 8]
    grid: 3
  - shape: square
    size: 0.75
    shading: white
    positions: [1, 3, 5, 6, 9]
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
- - shape: square
    size: 0.75
    shading: black
    positions: [4, 6, 7, 8]
    grid: 3
  - shape: square
    size: 0.75
    shading: white
    positions: [1, 2, 3, 5, 9]
    grid: 3
- - shape: square
    size: 0.75
    shading: black
    positions: [2, 6, 8, 9]
    grid: 3
  - shape: square
    size: 0.75
    shading: white
    positions: [1, 3, 4, 5, 7]
    grid: 3
answer: 3
