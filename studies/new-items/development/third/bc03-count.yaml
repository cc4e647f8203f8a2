format: matrix-item/2
description: The number rises by one along each row, and the shape is constant.
tags: {kind: classic}
matrix:
- - - {shape: equilateral, size: 0.75, shading: black, grid: 3, number: 2}
  - - {shape: equilateral, size: 0.75, shading: black, grid: 3, number: 3}
  - - {shape: equilateral, size: 0.75, shading: black, grid: 3, number: 4}
- - - {shape: heart, size: 0.75, shading: black, grid: 3, number: 3}
  - - {shape: heart, size: 0.75, shading: black, grid: 3, number: 4}
  - - {shape: heart, size: 0.75, shading: black, grid: 3, number: 5}
- - - {shape: diamond, size: 0.75, shading: black, grid: 3, number: 4}
  - - {shape: diamond, size: 0.75, shading: black, grid: 3, number: 5}
  - '?'
options:
- - {shape: heart, size: 0.75, shading: black, grid: 3, number: 6}
- - {shape: diamond, size: 0.75, shading: black, grid: 3, number: 3}
- - {shape: diamond, size: 0.75, shading: black, grid: 3, number: 5}
- - {shape: diamond, size: 0.75, shading: black, grid: 3, number: 6}
- - {shape: heart, size: 0.75, shading: black, grid: 3, number: 4}
- - {shape: heart, size: 0.75, shading: black, grid: 3, number: 5}
- - {shape: diamond, size: 0.75, shading: black, grid: 3, number: 4}
- - {shape: heart, size: 0.75, shading: black, grid: 3, number: 3}
answer: 4
