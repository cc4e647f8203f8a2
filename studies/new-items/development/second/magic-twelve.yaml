format: matrix-item/2
description: Every row and column holds twelve figures, and each row has one shape.
tags: {kind: unusual}
matrix:
- - - {shape: diamond, grid: 3, number: 2, shading: black}
  - - {shape: diamond, grid: 3, number: 7, shading: black}
  - - {shape: diamond, grid: 3, number: 3, shading: black}
- - - {shape: circle, grid: 3, number: 4, shading: black}
  - - {shape: circle, grid: 3, number: 2, shading: black}
  - - {shape: circle, grid: 3, number: 6, shading: black}
- - - {shape: equilateral, grid: 3, number: 6, shading: black}
  - - {shape: equilateral, grid: 3, number: 3, shading: black}
  - '?'
options:
- - {shape: circle, grid: 3, number: 2, shading: black}
- - {shape: equilateral, grid: 3, number: 7, shading: black}
- - {shape: equilateral, grid: 3, number: 5, shading: black}
- - {shape: circle, grid: 3, number: 3, shading: black}
- - {shape: circle, grid: 3, number: 5, shading: black}
- - {shape: circle, grid: 3, number: 7, shading: black}
- - {shape: equilateral, grid: 3, number: 3, shading: black}
- - {shape: equilateral, grid: 3, number: 2, shading: black}
answer: 7
