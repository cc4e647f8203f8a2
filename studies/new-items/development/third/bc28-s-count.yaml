format: matrix-item/2
description: The number grows by one while three shapes cycle.
tags: {kind: classic}
series:
- - {shape: circle, size: 0.75, shading: black, grid: 3, number: 1}
- - {shape: equilateral, size: 0.75, shading: black, grid: 3, number: 2}
- - {shape: cross, size: 0.75, shading: black, grid: 3, number: 3}
- - {shape: circle, size: 0.75, shading: black, grid: 3, number: 4}
- - {shape: equilateral, size: 0.75, shading: black, grid: 3, number: 5}
- - {shape: cross, size: 0.75, shading: black, grid: 3, number: 6}
- '?'
options:
- - {shape: equilateral, size: 0.75, shading: black, grid: 3, number: 5}
- - {shape: circle, size: 0.75, shading: black, grid: 3, number: 7}
- - {shape: equilateral, size: 0.75, shading: black, grid: 3, number: 6}
- - {shape: circle, size: 0.75, shading: black, grid: 3, number: 5}
- - {shape: circle, size: 0.75, shading: black, grid: 3, number: 8}
- - {shape: equilateral, size: 0.75, shading: black, grid: 3, number: 7}
- - {shape: equilateral, size: 0.75, shading: black, grid: 3, number: 8}
- - {shape: circle, size: 0.75, shading: black, grid: 3, number: 6}
answer: 2
