format: matrix-item/2
description: Each number is the sum of the two before it.
tags: {kind: unusual}
series:
- - {shape: circle, size: 0.75, shading: black, grid: 4, number: 1}
- - {shape: circle, size: 0.75, shading: black, grid: 4, number: 2}
- - {shape: circle, size: 0.75, shading: black, grid: 4, number: 3}
- - {shape: circle, size: 0.75, shading: black, grid: 4, number: 5}
- - {shape: circle, size: 0.75, shading: black, grid: 4, number: 8}
- '?'
options:
- - {shape: circle, size: 0.75, shading: black, grid: 4, number: 13}
- - {shape: circle, size: 0.75, shading: black, grid: 4, number: 10}
- - {shape: circle, size: 0.75, shading: black, grid: 4, number: 14}
- - {shape: circle, size: 0.75, shading: black, grid: 4, number: 9}
- - {shape: circle, size: 0.75, shading: black, grid: 4, number: 11}
- - {shape: circle, size: 0.75, shading: black, grid: 4, number: 12}
answer: 1
