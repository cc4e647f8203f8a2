format: matrix-item/2
description: Every row, column and diagonal holds fifteen dots.
tags: {kind: unusual}
matrix:
- - - {shape: circle, size: 0.75, shading: black, grid: 3, number: 2}
  - - {shape: circle, size: 0.75, shading: black, grid: 3, number: 7}
  - - {shape: circle, size: 0.75, shading: black, grid: 3, number: 6}
- - - {shape: circle, size: 0.75, shading: black, grid: 3, number: 9}
  - - {shape: circle, size: 0.75, shading: black, grid: 3, number: 5}
  - - {shape: circle, size: 0.75, shading: black, grid: 3, number: 1}
- - - {shape: circle, size: 0.75, shading: black, grid: 3, number: 4}
  - - {shape: circle, size: 0.75, shading: black, grid: 3, number: 3}
  - '?'
options:
- - {shape: circle, size: 0.75, shading: black, grid: 3, number: 7}
- - {shape: circle, size: 0.75, shading: black, grid: 3, number: 5}
- - {shape: circle, size: 0.75, shading: black, grid: 3, number: 6}
- - {shape: circle, size: 0.75, shading: black, grid: 3, number: 9}
- - {shape: circle, size: 0.75, shading: black, grid: 3, number: 8}
- - {shape: circle, size: 0.75, shading: black, grid: 3, number: 3}
answer: 5
