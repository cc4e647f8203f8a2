format: matrix-item/2
description: Each number is the sum of the two before it, while colours alternate.
tags: {kind: unusual}
series:
- {shape: circle, number: 1, grid: 4, colour: red}
- {shape: circle, number: 2, grid: 4, colour: blue}
- {shape: circle, number: 3, grid: 4, colour: red}
- {shape: circle, number: 5, grid: 4, colour: blue}
- {shape: circle, number: 8, grid: 4, colour: red}
- '?'
options:
- {shape: circle, number: 12, grid: 4, colour: blue}
- {shape: circle, number: 13, grid: 4, colour: blue}
- {shape: circle, number: 13, grid: 4, colour: red}
- {shape: circle, number: 12, grid: 4, colour: red}
- {shape: circle, number: 11, grid: 4, colour: red}
- {shape: circle, number: 10, grid: 4, colour: blue}
- {shape: circle, number: 11, grid: 4, colour: blue}
- {shape: circle, number: 10, grid: 4, colour: red}
answer: 2
