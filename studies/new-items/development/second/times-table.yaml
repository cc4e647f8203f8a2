format: matrix-item/2
description: The third count is the product of the first two.
tags: {kind: unusual}
matrix:
- - - {shape: circle, grid: 4, number: 2, shading: black}
  - - {shape: circle, grid: 4, number: 3, shading: black}
  - - {shape: circle, grid: 4, number: 6, shading: black}
- - - {shape: equilateral, grid: 4, number: 3, shading: black}
  - - {shape: equilateral, grid: 4, number: 3, shading: black}
  - - {shape: equilateral, grid: 4, number: 9, shading: black}
- - - {shape: square, grid: 4, number: 4, shading: black}
  - - {shape: square, grid: 4, number: 2, shading: black}
  - '?'
options:
- - {shape: equilateral, grid: 4, number: 6, shading: black}
- - {shape: square, grid: 4, number: 9, shading: black}
- - {shape: equilateral, grid: 4, number: 9, shading: black}
- - {shape: square, grid: 4, number: 8, shading: black}
- - {shape: equilateral, grid: 4, number: 8, shading: black}
- - {shape: square, grid: 4, number: 6, shading: black}
- - {shape: equilateral, grid: 4, number: 10, shading: black}
- - {shape: square, grid: 4, number: 10, shading: black}
answer: 4
