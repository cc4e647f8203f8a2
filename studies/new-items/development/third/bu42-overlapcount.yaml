format: matrix-item/2
description: The third cell counts the places that are black in both of the first two.
tags: {kind: unusual}
matrix:
- - - shape: square
      size: 0.75
      shading: black
      positions: [1, 2, 3, 5]
      grid: 3
    - shape: square
      size: 0.75
      shading: white
      positions: [4, 6, 7, 8, 9]
      grid: 3
  - - shape: square
      size: 0.75
      shading: black
      positions: [3, 7, 8, 9]
      grid: 3
    - shape: square
      size: 0.75
      shading: white
      positions: [1, 2, 4, 5, 6]
      grid: 3
  - - {shape: star, size: 0.75, shading: black, grid: 3, number: 1}
- - - shape: square
      size: 0.75
      shading: black
      positions: [1, 4, 5, 6, 9]
      grid: 3
    - shape: square
      size: 0.75
      shading: white
      positions: [2, 3, 7, 8]
      grid: 3
  - - shape: square
      size: 0.75
      shading: black
      positions: [2, 4, 5, 6, 8]
      grid: 3
    - shape: square
      size: 0.75
      shading: white
      positions: [1, 3, 7, 9]
      grid: 3
  - - {shape: star, size: 0.75, shading: black, grid: 3, number: 3}
- - - shape: square
      size: 0.75
      shading: black
      positions: [1, 2, 7, 8]
      grid: 3
    - shape: square
      size: 0.75
      shading: white
      positions: [3, 4, 5, 6, 9]
      grid: 3
  - - shape: square
      size: 0.75
      shading: black
      positions: [2, 3, 6, 7, 9]
      grid: 3
    - shape: square
      size: 0.75
      shading: white
      positions: [1, 4, 5, 8]
      grid: 3
  - '?'
options:
- - {shape: star, size: 0.75, shading: black, grid: 3, number: 1}
- - {shape: star, size: 0.75, shading: black, grid: 3, number: 5}
- - {shape: star, size: 0.75, shading: black, grid: 3, number: 4}
- - {shape: star, size: 0.75, shading: black, grid: 3, number: 2}
- - {shape: star, size: 0.75, shading: black, grid: 3, number: 3}
- - {shape: star, size: 0.75, shading: black, grid: 3, number: 6}
answer: 4
