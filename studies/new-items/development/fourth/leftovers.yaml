format: matrix-item/2
description: The third number is what remains when the first is split into groups as large as the second.
tags: {kind: unusual}
matrix:
- - {shape: circle, number: 10, grid: 4, colour: orange}
  - {shape: circle, number: 3, grid: 4, colour: orange}
  - {shape: circle, number: 1, grid: 4, colour: orange}
- - {shape: square, number: 7, grid: 4, colour: orange}
  - {shape: square, number: 4, grid: 4, colour: orange}
  - {shape: square, number: 3, grid: 4, colour: orange}
- - {shape: heart, number: 14, grid: 4, colour: orange}
  - {shape: heart, number: 5, grid: 4, colour: orange}
  - '?'
options:
- {shape: square, number: 2, grid: 4, colour: orange}
- {shape: square, number: 4, grid: 4, colour: orange}
- {shape: heart, number: 9, grid: 4, colour: orange}
- {shape: square, number: 3, grid: 4, colour: orange}
- {shape: heart, number: 4, grid: 4, colour: orange}
- {shape: heart, number: 3, grid: 4, colour: orange}
- {shape: square, number: 9, grid: 4, colour: orange}
- {shape: heart, number: 2, grid: 4, colour: orange}
answer: 5
