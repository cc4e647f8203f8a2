format: matrix-item/2
description: The third cell has the difference of the numbers, in the shape of the larger group.
tags: {kind: unusual}
matrix:
- - - {shape: circle, size: 0.75, shading: black, grid: 3, number: 6}
  - - {shape: equilateral, size: 0.75, shading: black, grid: 3, number: 2}
  - - {shape: circle, size: 0.75, shading: black, grid: 3, number: 4}
- - - {shape: square, size: 0.75, shading: black, grid: 3, number: 3}
  - - {shape: star, size: 0.75, shading: black, grid: 3, number: 5}
  - - {shape: star, size: 0.75, shading: black, grid: 3, number: 2}
- - - {shape: heart, size: 0.75, shading: black, grid: 3, number: 2}
  - - {shape: diamond, size: 0.75, shading: black, grid: 3, number: 7}
  - '?'
options:
- - {shape: heart, size: 0.75, shading: black, grid: 3, number: 5}
- - {shape: diamond, size: 0.75, shading: black, grid: 3, number: 5}
- - {shape: heart, size: 0.75, shading: black, grid: 3, number: 2}
- - {shape: diamond, size: 0.75, shading: black, grid: 3, number: 4}
- - {shape: diamond, size: 0.75, shading: black, grid: 3, number: 3}
- - {shape: heart, size: 0.75, shading: black, grid: 3, number: 3}
- - {shape: diamond, size: 0.75, shading: black, grid: 3, number: 2}
- - {shape: heart, size: 0.75, shading: black, grid: 3, number: 4}
answer: 2
