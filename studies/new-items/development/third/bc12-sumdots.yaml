format: matrix-item/2
description: The third number is the sum of the first two, with shape constant in rows.
tags: {kind: classic}
matrix:
- - - {shape: square, size: 0.75, shading: black, grid: 3, number: 1}
  - - {shape: square, size: 0.75, shading: black, grid: 3, number: 3}
  - - {shape: square, size: 0.75, shading: black, grid: 3, number: 4}
- - - {shape: circle, size: 0.75, shading: black, grid: 3, number: 4}
  - - {shape: circle, size: 0.75, shading: black, grid: 3, number: 2}
  - - {shape: circle, size: 0.75, shading: black, grid: 3, number: 6}
- - - {shape: star, size: 0.75, shading: black, grid: 3, number: 2}
  - - {shape: star, size: 0.75, shading: black, grid: 3, number: 5}
  - '?'
options:
- - {shape: circle, size: 0.75, shading: black, grid: 3, number: 5}
- - {shape: circle, size: 0.75, shading: black, grid: 3, number: 8}
- - {shape: circle, size: 0.75, shading: black, grid: 3, number: 6}
- - {shape: star, size: 0.75, shading: black, grid: 3, number: 8}
- - {shape: star, size: 0.75, shading: black, grid: 3, number: 6}
- - {shape: star, size: 0.75, shading: black, grid: 3, number: 7}
- - {shape: circle, size: 0.75, shading: black, grid: 3, number: 7}
- - {shape: star, size: 0.75, shading: black, grid: 3, number: 5}
answer: 6
