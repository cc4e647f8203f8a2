format: matrix-item/2
description: Black and white figures cancel each other when the first two cells are pooled.
tags: {kind: unusual}
matrix:
- - - {shape: circle, size: 0.75, shading: black, grid: 3, number: 5}
  - - {shape: circle, size: 0.75, shading: white, grid: 3, number: 2}
  - - {shape: circle, size: 0.75, shading: black, grid: 3, number: 3}
- - - {shape: circle, size: 0.75, shading: white, grid: 3, number: 2}
  - - {shape: circle, size: 0.75, shading: white, grid: 3, number: 4}
  - - {shape: circle, size: 0.75, shading: white, grid: 3, number: 6}
- - - {shape: circle, size: 0.75, shading: black, grid: 3, number: 3}
  - - {shape: circle, size: 0.75, shading: white, grid: 3, number: 7}
  - '?'
options:
- - {shape: circle, size: 0.75, shading: black, grid: 3, number: 5}
- - {shape: circle, size: 0.75, shading: black, grid: 3, number: 3}
- - {shape: circle, size: 0.75, shading: white, grid: 3, number: 7}
- - {shape: circle, size: 0.75, shading: black, grid: 3, number: 7}
- - {shape: circle, size: 0.75, shading: white, grid: 3, number: 5}
- - {shape: circle, size: 0.75, shading: white, grid: 3, number: 4}
- - {shape: circle, size: 0.75, shading: white, grid: 3, number: 3}
- - {shape: circle, size: 0.75, shading: black, grid: 3, number: 4}
answer: 6
