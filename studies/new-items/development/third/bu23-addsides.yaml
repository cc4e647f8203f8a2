format: matrix-item/2
description: The polygon gains one side for each dot in the middle cell, keeping its shade.
tags: {kind: unusual}
matrix:
- - - {shape: equilateral, size: 0.7, shading: grey, grid: 1}
  - - {shape: circle, size: 0.75, shading: black, grid: 3, number: 1}
  - - {shape: square, size: 0.7, shading: grey, grid: 1}
- - - {shape: square, size: 0.7, shading: black, grid: 1}
  - - {shape: circle, size: 0.75, shading: black, grid: 3, number: 2}
  - - {shape: hexagon, size: 0.7, shading: black, grid: 1}
- - - {shape: equilateral, size: 0.7, shading: white, grid: 1}
  - - {shape: circle, size: 0.75, shading: black, grid: 3, number: 3}
  - '?'
options:
- - {shape: hexagon, size: 0.7, shading: black, grid: 1}
- - {shape: square, size: 0.7, shading: black, grid: 1}
- - {shape: equilateral, size: 0.7, shading: black, grid: 1}
- - {shape: pentagon, size: 0.7, shading: white, grid: 1}
- - {shape: equilateral, size: 0.7, shading: white, grid: 1}
- - {shape: pentagon, size: 0.7, shading: black, grid: 1}
- - {shape: hexagon, size: 0.7, shading: white, grid: 1}
- - {shape: square, size: 0.7, shading: white, grid: 1}
answer: 7
