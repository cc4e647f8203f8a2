format: matrix-item/2
description: Down each column the animal is constant and the third number is the first less the second.
tags: {kind: classic}
matrix:
- - {shape: fish, number: 5, grid: 3, shading: grey}
  - {shape: duck, number: 7, grid: 3, shading: grey}
  - {shape: rabbit, number: 8, grid: 3, shading: grey}
- - {shape: fish, number: 2, grid: 3, shading: grey}
  - {shape: duck, number: 6, grid: 3, shading: grey}
  - {shape: rabbit, number: 3, grid: 3, shading: grey}
- - {shape: fish, number: 3, grid: 3, shading: grey}
  - {shape: duck, number: 1, grid: 3, shading: grey}
  - '?'
options:
- {shape: duck, number: 5, grid: 3, shading: grey}
- {shape: rabbit, number: 4, grid: 3, shading: grey}
- {shape: duck, number: 4, grid: 3, shading: grey}
- {shape: rabbit, number: 5, grid: 3, shading: grey}
- {shape: rabbit, number: 2, grid: 3, shading: grey}
- {shape: duck, number: 2, grid: 3, shading: grey}
answer: 4
