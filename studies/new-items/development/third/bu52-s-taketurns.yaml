format: matrix-item/2
description: Shape and number take turns to change, the number rising by one and two shapes swapping.
tags: {kind: unusual}
series:
- - {shape: square, size: 0.75, shading: black, grid: 3, number: 1}
- - {shape: square, size: 0.75, shading: black, grid: 3, number: 2}
- - {shape: heart, size: 0.75, shading: black, grid: 3, number: 2}
- - {shape: heart, size: 0.75, shading: black, grid: 3, number: 3}
- - {shape: square, size: 0.75, shading: black, grid: 3, number: 3}
- - {shape: square, size: 0.75, shading: black, grid: 3, number: 4}
- - {shape: heart, size: 0.75, shading: black, grid: 3, number: 4}
- '?'
options:
- - {shape: square, size: 0.75, shading: black, grid: 3, number: 5}
- - {shape: square, size: 0.75, shading: black, grid: 3, number: 6}
- - {shape: heart, size: 0.75, shading: black, grid: 3, number: 6}
- - {shape: square, size: 0.75, shading: black, grid: 3, number: 3}
- - {shape: square, size: 0.75, shading: black, grid: 3, number: 4}
- - {shape: heart, size: 0.75, shading: black, grid: 3, number: 5}
- - {shape: heart, size: 0.75, shading: black, grid: 3, number: 3}
- - {shape: heart, size: 0.75, shading: black, grid: 3, number: 4}
answer: 6
