format: matrix-item/2
description: The first two cells are pooled, and each black disc cancels a white one.
tags: {kind: unusual}
matrix:
- - - {shape: circle, grid: 3, number: 5, shading: black}
  - - {shape: circle, grid: 3, number: 2, shading: white}
  - - {shape: circle, grid: 3, number: 3, shading: black}
- - - {shape: circle, grid: 3, number: 1, shading: black}
  - - {shape: circle, grid: 3, number: 5, shading: white}
  - - {shape: circle, grid: 3, number: 4, shading: white}
- - - {shape: circle, grid: 3, number: 4, shading: white}
  - - {shape: circle, grid: 3, number: 6, shading: black}
  - '?'
options:
- - {shape: circle, grid: 3, number: 9, shading: black}
- - {shape: circle, grid: 3, number: 1, shading: black}
- - {shape: circle, grid: 3, number: 1, shading: white}
- - {shape: circle, grid: 3, number: 4, shading: white}
- - {shape: circle, grid: 3, number: 2, shading: black}
- - {shape: circle, grid: 3, number: 4, shading: black}
- - {shape: circle, grid: 3, number: 2, shading: white}
- - {shape: circle, grid: 3, number: 9, shading: white}
answer: 5
