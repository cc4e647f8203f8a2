format: matrix-item/2
description: The first two patterns are overlaid and the result is turned upside down.
tags: {kind: unusual}
matrix:
- - - shape: square
      size: 0.75
      shading: black
      positions: [1, 2]
      grid: 3
    - shape: square
      size: 0.75
      shading: white
      positions: [3, 4, 5, 6, 7, 8, 9]
      grid: 3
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
      positions: [7, 8, 9]
      grid: 3
    - shape: square
      size: 0.75
      shading: white
      positions: [1, 2, 3, 4, 5, 6]
      grid: 3
- - - shape: square
      size: 0.75
      shading: black
      positions: [1, 4]
      grid: 3
    - shape: square
      size: 0.75
      shading: white
      positions: [2, 3, 5, 6, 7, 8, 9]
      grid: 3
  - - shape: square
      size: 0.75
      shading: black
      positions: [2, 5]
      grid: 3
    - shape: square
      size: 0.75
      shading: white
      positions: [1, 3, 4, 6, 7, 8, 9]
      grid: 3
  - - shape: square
      size: 0.75
      shading: black
      positions: [5, 6, 8, 9]
      grid: 3
    - shape: square
      size: 0.75
      shading: white
      positions: [1, 2, 3, 4, 7]
      grid: 3
- - - shape: square
      size: 0.75
      shading: black
      positions: [4, 7]
      grid: 3
    - shape: square
      size: 0.75
      shading: white
      positions: [1, 2, 3, 5, 6, 8, 9]
      grid: 3
  - - shape: square
      size: 0.75
      shading: black
      positions: [1, 2]
      grid: 3
    - shape: square
      size: 0.75
      shading: white
      positions: [3, 4, 5, 6, 7, 8, 9]
      grid: 3
  - '?'
options:
- - shape: square
    size: 0.75
    shading: black
    positions: [1, 2, 3, 6]
    grid: 3
  - shape: square
    size: 0.75
    shading: white
    positions: [4, 5, 7, 8, 9]
    grid: 3
- - shape: square
    size: 0.75
    shading: black
    positions: [1, 3, 4, 8]
    grid: 3
  - shape: square
    size: 0.75
    shading: white
    positions: [2, 5, 6, 7, 9]
    grid: 3
- - shape: square
    size: 0.75
    shading: black
    positions: [3, 6, 8, 9]
    grid: 3
  - shape: square
    size: 0.75
    shading: white
    positions: [1, 2, 4, 5, 7]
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
    positions: [1, 2, 3, 4]
    grid: 3
  - shape: square
    size: 0.75
    shading: white
    positions: [5, 6, 7, 8, 9]
    grid: 3
- - shape: square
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
    positions: [2, 3, 6, 9]
    grid: 3
  - shape: square
    size: 0.75
    shading: white
    positions: [1, 4, 5, 7, 8]
    grid: 3
answer: 3
