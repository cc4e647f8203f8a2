format: matrix-item/2
description: Each cell without a star has as many discs as there are stars in the cells touching it, diagonals included.
tags: {kind: unusual}
matrix:
- - {shape: star-8, size: 0.6, shading: black, grid: 1}
  - {shape: star-8, size: 0.6, shading: black, grid: 1}
  - {shape: circle, number: 1, grid: 3, colour: blue}
- - {shape: star-8, size: 0.6, shading: black, grid: 1}
  - {shape: circle, number: 4, grid: 3, colour: blue}
  - {shape: circle, number: 2, grid: 3, colour: blue}
- - '?'
  - {shape: star-8, size: 0.6, shading: black, grid: 1}
  - {shape: circle, number: 1, grid: 3, colour: blue}
options:
- {shape: circle, number: 4, grid: 3, colour: blue}
- {shape: circle, number: 5, grid: 3, colour: blue}
- {shape: circle, number: 6, grid: 3, colour: blue}
- {shape: circle, number: 2, grid: 3, colour: blue}
- {shape: circle, number: 1, grid: 3, colour: blue}
- {shape: circle, number: 3, grid: 3, colour: blue}
answer: 4
