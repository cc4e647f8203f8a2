format: matrix-item/2
description: The third cell has the larger number and the shape of the smaller group.
tags: {kind: unusual}
matrix:
- - - {shape: circle, size: 0.75, shading: black, grid: 3, number: 5}
  - - {shape: cross, size: 0.75, shading: black, grid: 3, number: 2}
  - - {shape: cross, size: 0.75, shading: black, grid: 3, number: 5}
- - - {shape: equilateral, size: 0.75, shading: black, grid: 3, number: 1}
  - - {shape: square, size: 0.75, shading: black, grid: 3, number: 4}
  - - {shape: equilateral, size: 0.75, shading: black, grid: 3, number: 4}
- - - {shape: heart, size: 0.75, shading: black, grid: 3, number: 6}
  - - {shape: star, size: 0.75, shading: black, grid: 3, number: 3}
  - '?'
options:
- - {shape: star, size: 0.75, shading: black, grid: 3, number: 9}
- - {shape: heart, size: 0.75, shading: black, grid: 3, number: 6}
- - {shape: heart, size: 0.75, shading: black, grid: 3, number: 3}
- - {shape: star, size: 0.75, shading: black, grid: 3, number: 6}
- - {shape: star, size: 0.75, shading: black, grid: 3, number: 3}
- - {shape: heart, size: 0.75, shading: black, grid: 3, number: 9}
answer: 4
