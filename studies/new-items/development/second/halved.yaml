format: matrix-item/2
description: The count is halved and the figures turn upside down.
tags: {kind: unusual}
matrix:
- - - {shape: heart, grid: 3, number: 6, orientation: 0, colour: pink}
  - - {shape: heart, grid: 3, number: 3, orientation: 180, colour: pink}
- - - {shape: house, grid: 3, number: 8, orientation: 0, colour: pink}
  - '?'
options:
- - {shape: house, grid: 3, number: 4, orientation: 180, colour: pink}
- - {shape: house, grid: 3, number: 3, orientation: 0, colour: pink}
- - {shape: house, grid: 3, number: 3, orientation: 180, colour: pink}
- - {shape: house, grid: 3, number: 4, orientation: 0, colour: pink}
- - {shape: house, grid: 3, number: 2, orientation: 180, colour: pink}
- - {shape: house, grid: 3, number: 2, orientation: 0, colour: pink}
- - {shape: house, grid: 3, number: 6, orientation: 180, colour: pink}
- - {shape: house, grid: 3, number: 6, orientation: 0, colour: pink}
answer: 1
