format: matrix-item/2
description: The third number lies halfway between the first two.
tags: {kind: unusual}
matrix:
- - - {shape: circle, size: 0.75, shading: black, grid: 3, number: 1}
  - - {shape: circle, size: 0.75, shading: black, grid: 3, number: 5}
  - - {shape: circle, size: 0.75, shading: black, grid: 3, number: 3}
- - - {shape: square, size: 0.75, shading: black, grid: 3, number: 8}
  - - {shape: square, size: 0.75, shading: black, grid: 3, number: 4}
  - - {shape: square, size: 0.75, shading: black, grid: 3, number: 6}
- - - {shape: equilateral, size: 0.75, shading: black, grid: 3, number: 9}
  - - {shape: equilateral, size: 0.75, shading: black, grid: 3, number: 5}
  - '?'
options:
- - {shape: equilateral, size: 0.75, shading: black, grid: 3, number: 4}
- - {shape: equilateral, size: 0.75, shading: black, grid: 3, number: 5}
- - {shape: equilateral, size: 0.75, shading: black, grid: 3, number: 7}
- - {shape: square, size: 0.75, shading: black, grid: 3, number: 6}
- - {shape: square, size: 0.75, shading: black, grid: 3, number: 7}
- - {shape: equilateral, size: 0.75, shading: black, grid: 3, number: 6}
- - {shape: square, size: 0.75, shading: black, grid: 3, number: 4}
- - {shape: square, size: 0.75, shading: black, grid: 3, number: 5}
answer: 3
