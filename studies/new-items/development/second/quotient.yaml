format: matrix-item/2
description: The third count is the first divided by the second.
tags: {kind: unusual}
matrix:
- - - {shape: square, grid: 4, number: 8, colour: sky}
  - - {shape: square, grid: 4, number: 2, colour: sky}
  - - {shape: square, grid: 4, number: 4, colour: sky}
- - - {shape: diamond, grid: 4, number: 6, colour: sky}
  - - {shape: diamond, grid: 4, number: 3, colour: sky}
  - - {shape: diamond, grid: 4, number: 2, colour: sky}
- - - {shape: circle, grid: 4, number: 12, colour: sky}
  - - {shape: circle, grid: 4, number: 4, colour: sky}
  - '?'
options:
- - {shape: circle, grid: 4, number: 8, colour: sky}
- - {shape: diamond, grid: 4, number: 3, colour: sky}
- - {shape: circle, grid: 4, number: 4, colour: sky}
- - {shape: diamond, grid: 4, number: 4, colour: sky}
- - {shape: circle, grid: 4, number: 3, colour: sky}
- - {shape: diamond, grid: 4, number: 2, colour: sky}
- - {shape: diamond, grid: 4, number: 8, colour: sky}
- - {shape: circle, grid: 4, number: 2, colour: sky}
answer: 5
