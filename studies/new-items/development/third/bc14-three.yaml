format: matrix-item/2
description: Number, shape and shade are each distributed over the rows.
tags: {kind: classic}
matrix:
- - - {shape: heart, size: 0.75, shading: black, grid: 3, number: 1}
  - - {shape: square, size: 0.75, shading: grey, grid: 3, number: 3}
  - - {shape: equilateral, size: 0.75, shading: white, grid: 3, number: 5}
- - - {shape: equilateral, size: 0.75, shading: grey, grid: 3, number: 3}
  - - {shape: heart, size: 0.75, shading: white, grid: 3, number: 5}
  - - {shape: square, size: 0.75, shading: black, grid: 3, number: 1}
- - - {shape: square, size: 0.75, shading: white, grid: 3, number: 5}
  - - {shape: equilateral, size: 0.75, shading: black, grid: 3, number: 1}
  - '?'
options:
- - {shape: heart, size: 0.75, shading: grey, grid: 3, number: 5}
- - {shape: heart, size: 0.75, shading: black, grid: 3, number: 3}
- - {shape: equilateral, size: 0.75, shading: grey, grid: 3, number: 5}
- - {shape: heart, size: 0.75, shading: grey, grid: 3, number: 3}
- - {shape: heart, size: 0.75, shading: black, grid: 3, number: 5}
- - {shape: equilateral, size: 0.75, shading: black, grid: 3, number: 3}
- - {shape: equilateral, size: 0.75, shading: grey, grid: 3, number: 3}
- - {shape: equilateral, size: 0.75, shading: black, grid: 3, number: 5}
answer: 4
