format: matrix-item/2
description: Along each row the first step changes only the shape and the second only the shade, to black or white.
tags: {kind: unusual}
matrix:
- - - {shape: circle, size: 0.75, shading: white, grid: 3, number: 2}
  - - {shape: equilateral, size: 0.75, shading: white, grid: 3, number: 2}
  - - {shape: equilateral, size: 0.75, shading: black, grid: 3, number: 2}
- - - {shape: square, size: 0.75, shading: black, grid: 3, number: 4}
  - - {shape: heart, size: 0.75, shading: black, grid: 3, number: 4}
  - - {shape: heart, size: 0.75, shading: white, grid: 3, number: 4}
- - - {shape: star, size: 0.75, shading: white, grid: 3, number: 3}
  - - {shape: diamond, size: 0.75, shading: white, grid: 3, number: 3}
  - '?'
options:
- - {shape: star, size: 0.75, shading: white, grid: 3, number: 3}
- - {shape: star, size: 0.75, shading: black, grid: 3, number: 3}
- - {shape: diamond, size: 0.75, shading: white, grid: 3, number: 4}
- - {shape: diamond, size: 0.75, shading: black, grid: 3, number: 3}
- - {shape: diamond, size: 0.75, shading: black, grid: 3, number: 4}
- - {shape: star, size: 0.75, shading: black, grid: 3, number: 4}
- - {shape: diamond, size: 0.75, shading: white, grid: 3, number: 3}
- - {shape: star, size: 0.75, shading: white, grid: 3, number: 4}
answer: 4
