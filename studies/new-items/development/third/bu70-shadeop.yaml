format: matrix-item/2
description: The second number is added to the first if its figures are black and subtracted if they are white.
tags: {kind: unusual}
matrix:
- - - {shape: square, size: 0.75, shading: grey, grid: 3, number: 3}
  - - {shape: square, size: 0.75, shading: black, grid: 3, number: 2}
  - - {shape: square, size: 0.75, shading: grey, grid: 3, number: 5}
- - - {shape: square, size: 0.75, shading: grey, grid: 3, number: 7}
  - - {shape: square, size: 0.75, shading: white, grid: 3, number: 3}
  - - {shape: square, size: 0.75, shading: grey, grid: 3, number: 4}
- - - {shape: square, size: 0.75, shading: grey, grid: 3, number: 5}
  - - {shape: square, size: 0.75, shading: white, grid: 3, number: 2}
  - '?'
options:
- - {shape: square, size: 0.75, shading: white, grid: 3, number: 3}
- - {shape: square, size: 0.75, shading: white, grid: 3, number: 4}
- - {shape: square, size: 0.75, shading: grey, grid: 3, number: 7}
- - {shape: square, size: 0.75, shading: white, grid: 3, number: 2}
- - {shape: square, size: 0.75, shading: grey, grid: 3, number: 4}
- - {shape: square, size: 0.75, shading: grey, grid: 3, number: 2}
- - {shape: square, size: 0.75, shading: white, grid: 3, number: 7}
- - {shape: square, size: 0.75, shading: grey, grid: 3, number: 3}
answer: 8
