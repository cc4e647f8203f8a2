format: matrix-item/2
description: The third number is the first divided by the second.
tags: {kind: unusual}
matrix:
- - - {shape: square, size: 0.75, shading: black, grid: 4, number: 6}
  - - {shape: square, size: 0.75, shading: black, grid: 4, number: 2}
  - - {shape: square, size: 0.75, shading: black, grid: 4, number: 3}
- - - {shape: equilateral, size: 0.75, shading: black, grid: 4, number: 8}
  - - {shape: equilateral, size: 0.75, shading: black, grid: 4, number: 4}
  - - {shape: equilateral, size: 0.75, shading: black, grid: 4, number: 2}
- - - {shape: circle, size: 0.75, shading: black, grid: 4, number: 12}
  - - {shape: circle, size: 0.75, shading: black, grid: 4, number: 3}
  - '?'
options:
- - {shape: equilateral, size: 0.75, shading: black, grid: 4, number: 3}
- - {shape: circle, size: 0.75, shading: black, grid: 4, number: 3}
- - {shape: circle, size: 0.75, shading: black, grid: 4, number: 6}
- - {shape: circle, size: 0.75, shading: black, grid: 4, number: 9}
- - {shape: circle, size: 0.75, shading: black, grid: 4, number: 4}
- - {shape: equilateral, size: 0.75, shading: black, grid: 4, number: 6}
- - {shape: equilateral, size: 0.75, shading: black, grid: 4, number: 4}
- - {shape: equilateral, size: 0.75, shading: black, grid: 4, number: 9}
answer: 5
