format: matrix-item/2
description: 'Two series alternate: polygons gain a side while groups of dots lose one.'
tags: {kind: unusual}
series:
- - {shape: equilateral, size: 0.7, grid: 1, colour: sky}
- - {shape: circle, grid: 3, number: 7, shading: black}
- - {shape: square, size: 0.7, grid: 1, colour: sky}
- - {shape: circle, grid: 3, number: 6, shading: black}
- - {shape: pentagon, size: 0.7, grid: 1, colour: sky}
- - {shape: circle, grid: 3, number: 5, shading: black}
- - {shape: hexagon, size: 0.7, grid: 1, colour: sky}
- '?'
options:
- - {shape: equilateral, size: 0.7, grid: 1, colour: sky}
- - {shape: hexagon, size: 0.7, grid: 1, colour: sky}
- - {shape: circle, grid: 3, number: 3, shading: black}
- - {shape: circle, grid: 3, number: 6, shading: black}
- - {shape: circle, grid: 3, number: 4, shading: black}
- - {shape: pentagon, size: 0.7, grid: 1, colour: sky}
- - {shape: square, size: 0.7, grid: 1, colour: sky}
- - {shape: circle, grid: 3, number: 5, shading: black}
answer: 5
