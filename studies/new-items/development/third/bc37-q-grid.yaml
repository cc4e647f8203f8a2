format: matrix-item/2
description: Shape is constant in rows, and number and shade in columns.
tags: {kind: classic}
matrix:
- - - {shape: star, size: 0.75, shading: black, grid: 3, number: 2}
  - - {shape: star, size: 0.75, shading: white, grid: 3, number: 5}
- - - {shape: square, size: 0.75, shading: black, grid: 3, number: 2}
  - '?'
options:
- - {shape: square, size: 0.75, shading: black, grid: 3, number: 2}
- - {shape: square, size: 0.75, shading: white, grid: 3, number: 2}
- - {shape: square, size: 0.75, shading: black, grid: 3, number: 5}
- - {shape: star, size: 0.75, shading: white, grid: 3, number: 5}
- - {shape: star, size: 0.75, shading: black, grid: 3, number: 5}
- - {shape: square, size: 0.75, shading: white, grid: 3, number: 5}
- - {shape: star, size: 0.75, shading: black, grid: 3, number: 2}
- - {shape: star, size: 0.75, shading: white, grid: 3, number: 2}
answer: 6
