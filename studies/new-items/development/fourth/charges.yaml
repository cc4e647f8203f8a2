format: matrix-item/2
description: Black and white discs cancel in pairs when the first two cells are pooled.
tags: {kind: unusual}
matrix:
- - {shape: circle, number: 5, grid: 3, shading: black}
  - {shape: circle, number: 2, grid: 3, shading: white}
  - {shape: circle, number: 3, grid: 3, shading: black}
- - {shape: circle, number: 1, grid: 3, shading: white}
  - {shape: circle, number: 3, grid: 3, shading: white}
  - {shape: circle, number: 4, grid: 3, shading: white}
- - {shape: circle, number: 2, grid: 3, shading: black}
  - {shape: circle, number: 6, grid: 3, shading: white}
  - '?'
options:
- {shape: circle, number: 4, grid: 3, shading: black}
- {shape: circle, number: 3, grid: 3, shading: white}
- {shape: circle, number: 6, grid: 3, shading: white}
- {shape: circle, number: 4, grid: 3, shading: white}
- {shape: circle, number: 3, grid: 3, shading: black}
- {shape: circle, number: 6, grid: 3, shading: black}
- {shape: circle, number: 8, grid: 3, shading: white}
- {shape: circle, number: 8, grid: 3, shading: black}
answer: 4
