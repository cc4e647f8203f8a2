format: matrix-item/2
description: Every row holds ten figures in all.
tags: {kind: unusual}
matrix:
- - - {shape: star, size: 0.75, shading: black, grid: 3, number: 2}
  - - {shape: star, size: 0.75, shading: black, grid: 3, number: 7}
  - - {shape: star, size: 0.75, shading: black, grid: 3, number: 1}
- - - {shape: star, size: 0.75, shading: black, grid: 3, number: 4}
  - - {shape: star, size: 0.75, shading: black, grid: 3, number: 3}
  - - {shape: star, size: 0.75, shading: black, grid: 3, number: 3}
- - - {shape: star, size: 0.75, shading: black, grid: 3, number: 5}
  - - {shape: star, size: 0.75, shading: black, grid: 3, number: 1}
  - '?'
options:
- - {shape: star, size: 0.75, shading: black, grid: 3, number: 6}
- - {shape: star, size: 0.75, shading: black, grid: 3, number: 4}
- - {shape: star, size: 0.75, shading: black, grid: 3, number: 1}
- - {shape: star, size: 0.75, shading: black, grid: 3, number: 2}
- - {shape: star, size: 0.75, shading: black, grid: 3, number: 5}
- - {shape: star, size: 0.75, shading: black, grid: 3, number: 3}
answer: 2
