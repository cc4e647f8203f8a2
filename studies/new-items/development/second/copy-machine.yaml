format: matrix-item/2
description: The third cell has the shape of the first as many times as the second has sides.
tags: {kind: unusual}
matrix:
- - - {shape: heart, size: 0.4, grid: 1, shading: black}
  - - {shape: equilateral, size: 0.7, grid: 1}
  - - {shape: heart, grid: 3, number: 3, shading: black}
- - - {shape: star, size: 0.4, grid: 1, shading: black}
  - - {shape: hexagon, size: 0.7, grid: 1}
  - - {shape: star, grid: 3, number: 6, shading: black}
- - - {shape: circle, size: 0.4, grid: 1, shading: black}
  - - {shape: pentagon, size: 0.7, grid: 1}
  - '?'
options:
- - {shape: pentagon, grid: 3, number: 3, shading: black}
- - {shape: pentagon, grid: 3, number: 5, shading: black}
- - {shape: pentagon, grid: 3, number: 6, shading: black}
- - {shape: circle, grid: 3, number: 3, shading: black}
- - {shape: circle, grid: 3, number: 6, shading: black}
- - {shape: pentagon, grid: 3, number: 4, shading: black}
- - {shape: circle, grid: 3, number: 4, shading: black}
- - {shape: circle, grid: 3, number: 5, shading: black}
answer: 8
