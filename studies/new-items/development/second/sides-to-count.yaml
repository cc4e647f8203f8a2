format: matrix-item/2
description: A polygon becomes as many dots as it has sides, in its colour.
tags: {kind: unusual}
analogy:
- - {shape: equilateral, size: 0.7, grid: 1, colour: red}
- - {shape: circle, grid: 3, number: 3, colour: red}
- - {shape: hexagon, size: 0.7, grid: 1, colour: blue}
- '?'
options:
- - {shape: circle, grid: 3, number: 3, colour: blue}
- - {shape: circle, grid: 3, number: 4, colour: blue}
- - {shape: circle, grid: 3, number: 4, colour: red}
- - {shape: circle, grid: 3, number: 6, colour: blue}
- - {shape: circle, grid: 3, number: 5, colour: red}
- - {shape: circle, grid: 3, number: 3, colour: red}
- - {shape: circle, grid: 3, number: 6, colour: red}
- - {shape: circle, grid: 3, number: 5, colour: blue}
answer: 4
