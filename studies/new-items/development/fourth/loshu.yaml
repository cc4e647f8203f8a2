format: matrix-item/2
description: Every row and column holds fifteen discs.
tags: {kind: unusual}
matrix:
- - {shape: circle, number: 4, grid: 3, shading: dark}
  - {shape: circle, number: 9, grid: 3, shading: dark}
  - {shape: circle, number: 2, grid: 3, shading: dark}
- - {shape: circle, number: 3, grid: 3, shading: dark}
  - {shape: circle, number: 5, grid: 3, shading: dark}
  - {shape: circle, number: 7, grid: 3, shading: dark}
- - {shape: circle, number: 8, grid: 3, shading: dark}
  - {shape: circle, number: 1, grid: 3, shading: dark}
  - '?'
options:
- {shape: circle, number: 7, grid: 3, shading: dark}
- {shape: circle, number: 3, grid: 3, shading: dark}
- {shape: circle, number: 6, grid: 3, shading: dark}
- {shape: circle, number: 1, grid: 3, shading: dark}
- {shape: circle, number: 2, grid: 3, shading: dark}
- {shape: circle, number: 8, grid: 3, shading: dark}
- {shape: circle, number: 4, grid: 3, shading: dark}
- {shape: circle, number: 5, grid: 3, shading: dark}
answer: 3
