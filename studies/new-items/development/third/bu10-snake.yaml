format: matrix-item/2
description: The number rises by one along a path that snakes down and up the columns, with shape constant in rows.
tags: {kind: unusual}
matrix:
- - - {shape: diamond, size: 0.75, shading: black, grid: 3, number: 1}
  - - {shape: diamond, size: 0.75, shading: black, grid: 3, number: 6}
  - - {shape: diamond, size: 0.75, shading: black, grid: 3, number: 7}
- - - {shape: circle, size: 0.75, shading: black, grid: 3, number: 2}
  - - {shape: circle, size: 0.75, shading: black, grid: 3, number: 5}
  - - {shape: circle, size: 0.75, shading: black, grid: 3, number: 8}
- - - {shape: heart, size: 0.75, shading: black, grid: 3, number: 3}
  - - {shape: heart, size: 0.75, shading: black, grid: 3, number: 4}
  - '?'
options:
- - {shape: circle, size: 0.75, shading: black, grid: 3, number: 7}
- - {shape: heart, size: 0.75, shading: black, grid: 3, number: 6}
- - {shape: heart, size: 0.75, shading: black, grid: 3, number: 9}
- - {shape: heart, size: 0.75, shading: black, grid: 3, number: 7}
- - {shape: circle, size: 0.75, shading: black, grid: 3, number: 6}
- - {shape: circle, size: 0.75, shading: black, grid: 3, number: 8}
- - {shape: circle, size: 0.75, shading: black, grid: 3, number: 9}
- - {shape: heart, size: 0.75, shading: black, grid: 3, number: 8}
answer: 3
