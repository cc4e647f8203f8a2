format: matrix-item/2
description: Shape is constant in rows, shading in columns, and number rises by one along rows.
tags: {kind: classic}
matrix:
- - {shape: drop, number: 2, grid: 3, shading: black}
  - {shape: drop, number: 3, grid: 3, shading: white}
  - {shape: drop, number: 4, grid: 3, shading: grey}
- - {shape: house, number: 1, grid: 3, shading: black}
  - {shape: house, number: 2, grid: 3, shading: white}
  - {shape: house, number: 3, grid: 3, shading: grey}
- - {shape: heart, number: 3, grid: 3, shading: black}
  - {shape: heart, number: 4, grid: 3, shading: white}
  - '?'
options:
- {shape: heart, number: 4, grid: 3, shading: black}
- {shape: house, number: 4, grid: 3, shading: grey}
- {shape: house, number: 4, grid: 3, shading: black}
- {shape: house, number: 5, grid: 3, shading: grey}
- {shape: heart, number: 5, grid: 3, shading: grey}
- {shape: heart, number: 5, grid: 3, shading: black}
- {shape: house, number: 5, grid: 3, shading: black}
- {shape: heart, number: 4, grid: 3, shading: grey}
answer: 5
