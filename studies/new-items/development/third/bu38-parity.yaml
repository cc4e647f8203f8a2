format: matrix-item/2
description: The third number is the sum of the first two, and odd groups are black while even groups are white.
tags: {kind: unusual}
matrix:
- - - {shape: circle, size: 0.75, shading: black, grid: 3, number: 1}
  - - {shape: circle, size: 0.75, shading: white, grid: 3, number: 4}
  - - {shape: circle, size: 0.75, shading: black, grid: 3, number: 5}
- - - {shape: circle, size: 0.75, shading: white, grid: 3, number: 2}
  - - {shape: circle, size: 0.75, shading: white, grid: 3, number: 6}
  - - {shape: circle, size: 0.75, shading: white, grid: 3, number: 8}
- - - {shape: circle, size: 0.75, shading: black, grid: 3, number: 3}
  - - {shape: circle, size: 0.75, shading: black, grid: 3, number: 3}
  - '?'
options:
- - {shape: circle, size: 0.75, shading: black, grid: 3, number: 6}
- - {shape: circle, size: 0.75, shading: black, grid: 3, number: 7}
- - {shape: circle, size: 0.75, shading: white, grid: 3, number: 7}
- - {shape: circle, size: 0.75, shading: white, grid: 3, number: 5}
- - {shape: circle, size: 0.75, shading: black, grid: 3, number: 5}
- - {shape: circle, size: 0.75, shading: black, grid: 3, number: 8}
- - {shape: circle, size: 0.75, shading: white, grid: 3, number: 6}
- - {shape: circle, size: 0.75, shading: white, grid: 3, number: 8}
answer: 7
