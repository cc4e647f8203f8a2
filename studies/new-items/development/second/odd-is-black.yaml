format: matrix-item/2
description: Odd groups are black and even groups white, and a row keeps its shape.
tags: {kind: unusual}
matrix:
- - - {shape: circle, grid: 3, number: 3, shading: black}
  - - {shape: circle, grid: 3, number: 4, shading: white}
  - - {shape: circle, grid: 3, number: 1, shading: black}
- - - {shape: square, grid: 3, number: 2, shading: white}
  - - {shape: square, grid: 3, number: 6, shading: white}
  - - {shape: square, grid: 3, number: 5, shading: black}
- - - {shape: equilateral, grid: 3, number: 7, shading: black}
  - - {shape: equilateral, grid: 3, number: 4, shading: white}
  - '?'
options:
- - {shape: equilateral, grid: 3, number: 6, shading: black}
- - {shape: equilateral, grid: 3, number: 3, shading: white}
- - {shape: equilateral, grid: 3, number: 4, shading: black}
- - {shape: equilateral, grid: 3, number: 3, shading: black}
- - {shape: equilateral, grid: 3, number: 2, shading: black}
- - {shape: equilateral, grid: 3, number: 5, shading: white}
answer: 4
