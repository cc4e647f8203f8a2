format: matrix-item/2
description: The third cell fills just the places that neither of the first two fills.
tags: {kind: unusual}
matrix:
- - - shape: square
      grid: 3
      positions: [1, 2, 5]
      shading: black
  - - shape: square
      grid: 3
      positions: [6, 9]
      shading: black
  - - shape: square
      grid: 3
      positions: [3, 4, 7, 8]
      shading: black
- - - shape: square
      grid: 3
      positions: [1, 4, 7]
      shading: black
  - - shape: square
      grid: 3
      positions: [2, 5, 8]
      shading: black
  - - shape: square
      grid: 3
      positions: [3, 6, 9]
      shading: black
- - - shape: square
      grid: 3
      positions: [3, 5, 6, 8]
      shading: black
  - - shape: square
      grid: 3
      positions: [1, 7]
      shading: black
  - '?'
options:
- - shape: square
    grid: 3
    positions: [2, 4, 8]
    shading: black
- - shape: square
    grid: 3
    positions: [2, 4, 9]
    shading: black
- - shape: square
    grid: 3
    positions: [2, 7, 9]
    shading: black
- - shape: square
    grid: 3
    positions: [1, 3, 5, 6, 7, 8]
    shading: black
- - shape: square
    grid: 3
    positions: [3, 4, 9]
    shading: black
- - shape: square
    grid: 3
    positions: [1, 2, 4]
    shading: black
answer: 2
