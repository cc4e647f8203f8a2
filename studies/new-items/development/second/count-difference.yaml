format: matrix-item/2
description: The third count is the difference between the first two, in the shape of the more numerous.
tags: {kind: unusual}
matrix:
- - - {shape: circle, grid: 3, number: 7, shading: grey}
  - - {shape: square, grid: 3, number: 3, shading: grey}
  - - {shape: circle, grid: 3, number: 4, shading: grey}
- - - {shape: equilateral, grid: 3, number: 2, shading: grey}
  - - {shape: heart, grid: 3, number: 5, shading: grey}
  - - {shape: heart, grid: 3, number: 3, shading: grey}
- - - {shape: diamond, grid: 3, number: 4, shading: grey}
  - - {shape: star, grid: 3, number: 6, shading: grey}
  - '?'
options:
- - {shape: diamond, grid: 3, number: 5, shading: grey}
- - {shape: diamond, grid: 3, number: 1, shading: grey}
- - {shape: star, grid: 3, number: 1, shading: grey}
- - {shape: star, grid: 3, number: 4, shading: grey}
- - {shape: star, grid: 3, number: 2, shading: grey}
- - {shape: star, grid: 3, number: 5, shading: grey}
- - {shape: diamond, grid: 3, number: 2, shading: grey}
- - {shape: diamond, grid: 3, number: 4, shading: grey}
answer: 5
