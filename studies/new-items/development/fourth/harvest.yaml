format: matrix-item/2
description: Numbers add along rows and shapes are distributed in threes.
tags: {kind: classic}
matrix:
- - {shape: star, number: 1, grid: 3, colour: green}
  - {shape: drop, number: 3, grid: 3, colour: green}
  - {shape: square, number: 4, grid: 3, colour: green}
- - {shape: drop, number: 4, grid: 3, colour: green}
  - {shape: square, number: 2, grid: 3, colour: green}
  - {shape: star, number: 6, grid: 3, colour: green}
- - {shape: square, number: 2, grid: 3, colour: green}
  - {shape: star, number: 5, grid: 3, colour: green}
  - '?'
options:
- {shape: drop, number: 5, grid: 3, colour: green}
- {shape: drop, number: 8, grid: 3, colour: green}
- {shape: star, number: 5, grid: 3, colour: green}
- {shape: drop, number: 6, grid: 3, colour: green}
- {shape: drop, number: 7, grid: 3, colour: green}
- {shape: star, number: 6, grid: 3, colour: green}
- {shape: star, number: 8, grid: 3, colour: green}
- {shape: star, number: 7, grid: 3, colour: green}
answer: 5
