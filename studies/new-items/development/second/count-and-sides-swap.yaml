format: matrix-item/2
description: The number of figures and the number of their sides change places.
tags: {kind: unusual}
matrix:
- - - {shape: square, grid: 3, number: 3, shading: grey}
  - - {shape: equilateral, grid: 3, number: 4, shading: grey}
- - - {shape: equilateral, grid: 3, number: 5, shading: grey}
  - '?'
options:
- - {shape: pentagon, grid: 3, number: 3, shading: grey}
- - {shape: pentagon, grid: 3, number: 4, shading: grey}
- - {shape: square, grid: 3, number: 4, shading: grey}
- - {shape: square, grid: 3, number: 6, shading: grey}
- - {shape: square, grid: 3, number: 3, shading: grey}
- - {shape: pentagon, grid: 3, number: 6, shading: grey}
answer: 1
