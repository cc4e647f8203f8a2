format: matrix-item/2
description: The polygon becomes as many small copies of itself as it has sides.
tags: {kind: unusual}
matrix:
- - - {shape: equilateral, size: 0.7, shading: black, grid: 1}
  - - {shape: equilateral, size: 0.75, shading: black, grid: 3, number: 3}
- - - {shape: pentagon, size: 0.7, shading: grey, grid: 1}
  - '?'
options:
- - {shape: pentagon, size: 0.75, shading: grey, grid: 3, number: 6}
- - {shape: pentagon, size: 0.75, shading: grey, grid: 3, number: 7}
- - {shape: equilateral, size: 0.75, shading: grey, grid: 3, number: 6}
- - {shape: equilateral, size: 0.75, shading: grey, grid: 3, number: 7}
- - {shape: equilateral, size: 0.75, shading: grey, grid: 3, number: 4}
- - {shape: equilateral, size: 0.75, shading: grey, grid: 3, number: 5}
- - {shape: pentagon, size: 0.75, shading: grey, grid: 3, number: 5}
- - {shape: pentagon, size: 0.75, shading: grey, grid: 3, number: 4}
answer: 7
