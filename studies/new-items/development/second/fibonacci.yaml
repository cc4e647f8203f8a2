format: matrix-item/2
description: Each count is the sum of the two before, while two shapes alternate.
tags: {kind: unusual}
series:
- - {shape: circle, grid: 4, number: 1, shading: black}
- - {shape: square, grid: 4, number: 1, shading: black}
- - {shape: circle, grid: 4, number: 2, shading: black}
- - {shape: square, grid: 4, number: 3, shading: black}
- - {shape: circle, grid: 4, number: 5, shading: black}
- - {shape: square, grid: 4, number: 8, shading: black}
- '?'
options:
- - {shape: square, grid: 4, number: 12, shading: black}
- - {shape: circle, grid: 4, number: 11, shading: black}
- - {shape: circle, grid: 4, number: 10, shading: black}
- - {shape: circle, grid: 4, number: 13, shading: black}
- - {shape: circle, grid: 4, number: 12, shading: black}
- - {shape: square, grid: 4, number: 10, shading: black}
- - {shape: square, grid: 4, number: 11, shading: black}
- - {shape: square, grid: 4, number: 13, shading: black}
answer: 4
