format: matrix-item/2
description: The third number is the product of the first two, in the shape of the row.
tags: {kind: unusual}
matrix:
- - {shape: circle, number: 2, grid: 4, colour: blue}
  - {shape: circle, number: 3, grid: 4, colour: blue}
  - {shape: circle, number: 6, grid: 4, colour: blue}
- - {shape: square, number: 4, grid: 4, colour: blue}
  - {shape: square, number: 2, grid: 4, colour: blue}
  - {shape: square, number: 8, grid: 4, colour: blue}
- - {shape: diamond, number: 3, grid: 4, colour: blue}
  - {shape: diamond, number: 4, grid: 4, colour: blue}
  - '?'
options:
- {shape: square, number: 9, grid: 4, colour: blue}
- {shape: square, number: 12, grid: 4, colour: blue}
- {shape: diamond, number: 7, grid: 4, colour: blue}
- {shape: square, number: 10, grid: 4, colour: blue}
- {shape: square, number: 7, grid: 4, colour: blue}
- {shape: diamond, number: 10, grid: 4, colour: blue}
- {shape: diamond, number: 9, grid: 4, colour: blue}
- {shape: diamond, number: 12, grid: 4, colour: blue}
answer: 8
