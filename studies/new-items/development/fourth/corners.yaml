format: matrix-item/2
description: There is one dot for each corner by which the first polygon exceeds the second.
tags: {kind: unusual}
matrix:
- - {shape: pentagon, size: 0.7, colour: green, grid: 1}
  - {shape: square, size: 0.7, colour: green, grid: 1}
  - {shape: dot, number: 1, grid: 3, size: 0.5}
- - {shape: hexagon, size: 0.7, colour: green, grid: 1}
  - {shape: equilateral, size: 0.7, colour: green, grid: 1}
  - {shape: dot, number: 3, grid: 3, size: 0.5}
- - {shape: octagon, size: 0.7, colour: green, grid: 1}
  - {shape: square, size: 0.7, colour: green, grid: 1}
  - '?'
options:
- {shape: dot, number: 2, grid: 3, size: 0.5}
- {shape: dot, number: 6, grid: 3, size: 0.5}
- {shape: dot, number: 3, grid: 3, size: 0.5}
- {shape: dot, number: 1, grid: 3, size: 0.5}
- {shape: dot, number: 4, grid: 3, size: 0.5}
- {shape: dot, number: 5, grid: 3, size: 0.5}
answer: 5
