format: matrix-item/2
description: The dots count the ways in which each figure in the row can be turned onto itself.
tags: {kind: unusual}
matrix:
- - {shape: equilateral, size: 0.7, colour: sky, grid: 1}
  - {shape: star-3, size: 0.7, colour: sky, grid: 1}
  - {shape: dot, number: 3, grid: 3, size: 0.5}
- - {shape: ellipse, size: 0.7, colour: sky, grid: 1}
  - {shape: parallelogram, size: 0.7, colour: sky, grid: 1}
  - {shape: dot, number: 2, grid: 3, size: 0.5}
- - {shape: cross, size: 0.7, colour: sky, grid: 1}
  - {shape: star-4, size: 0.7, colour: sky, grid: 1}
  - '?'
options:
- {shape: dot, number: 4, grid: 3, size: 0.5}
- {shape: dot, number: 1, grid: 3, size: 0.5}
- {shape: dot, number: 5, grid: 3, size: 0.5}
- {shape: dot, number: 2, grid: 3, size: 0.5}
- {shape: dot, number: 3, grid: 3, size: 0.5}
- {shape: dot, number: 8, grid: 3, size: 0.5}
answer: 1
