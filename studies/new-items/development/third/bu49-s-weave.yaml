format: matrix-item/2
description: 'Two series alternate: discs rise by one and triangles fall by two.'
tags: {kind: unusual}
series:
- - {shape: circle, size: 0.75, shading: black, grid: 3, number: 2}
- - {shape: equilateral, size: 0.75, shading: black, grid: 3, number: 9}
- - {shape: circle, size: 0.75, shading: black, grid: 3, number: 3}
- - {shape: equilateral, size: 0.75, shading: black, grid: 3, number: 7}
- - {shape: circle, size: 0.75, shading: black, grid: 3, number: 4}
- - {shape: equilateral, size: 0.75, shading: black, grid: 3, number: 5}
- - {shape: circle, size: 0.75, shading: black, grid: 3, number: 5}
- '?'
options:
- - {shape: circle, size: 0.75, shading: black, grid: 3, number: 3}
- - {shape: circle, size: 0.75, shading: black, grid: 3, number: 6}
- - {shape: equilateral, size: 0.75, shading: black, grid: 3, number: 5}
- - {shape: equilateral, size: 0.75, shading: black, grid: 3, number: 6}
- - {shape: equilateral, size: 0.75, shading: black, grid: 3, number: 4}
- - {shape: circle, size: 0.75, shading: black, grid: 3, number: 4}
- - {shape: circle, size: 0.75, shading: black, grid: 3, number: 5}
- - {shape: equilateral, size: 0.75, shading: black, grid: 3, number: 3}
answer: 8
