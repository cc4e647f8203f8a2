format: matrix-item/2
description: The third number is the product of the first two.
tags: {kind: unusual}
matrix:
- - - {shape: circle, size: 0.75, shading: black, grid: 4, number: 2}
  - - {shape: circle, size: 0.75, shading: black, grid: 4, number: 3}
  - - {shape: circle, size: 0.75, shading: black, grid: 4, number: 6}
- - - {shape: square, size: 0.75, shading: black, grid: 4, number: 3}
  - - {shape: square, size: 0.75, shading: black, grid: 4, number: 3}
  - - {shape: square, size: 0.75, shading: black, grid: 4, number: 9}
- - - {shape: equilateral, size: 0.75, shading: black, grid: 4, number: 4}
  - - {shape: equilateral, size: 0.75, shading: black, grid: 4, number: 2}
  - '?'
options:
- - {shape: equilateral, size: 0.75, shading: black, grid: 4, number: 7}
- - {shape: equilateral, size: 0.75, shading: black, grid: 4, number: 8}
- - {shape: square, size: 0.75, shading: black, grid: 4, number: 7}
- - {shape: square, size: 0.75, shading: black, grid: 4, number: 8}
- - {shape: square, size: 0.75, shading: black, grid: 4, number: 10}
- - {shape: equilateral, size: 0.75, shading: black, grid: 4, number: 6}
- - {shape: equilateral, size: 0.75, shading: black, grid: 4, number: 10}
- - {shape: square, size: 0.75, shading: black, grid: 4, number: 6}
answer: 2
