format: matrix-item/2
description: Cells opposite each other through the centre have the same shape and opposite shades.
tags: {kind: unusual}
matrix:
- - - {shape: heart, size: 0.7, shading: black}
  - - {shape: equilateral, size: 0.7, shading: black}
  - - {shape: cross, size: 0.7, shading: white}
- - - {shape: square, size: 0.7, shading: white}
  - - {shape: circle, size: 0.7, shading: grey}
  - - {shape: square, size: 0.7, shading: black}
- - - {shape: cross, size: 0.7, shading: black}
  - - {shape: equilateral, size: 0.7, shading: white}
  - '?'
options:
- - {shape: cross, size: 0.7, shading: white}
- - {shape: equilateral, size: 0.7, shading: white}
- - {shape: square, size: 0.7, shading: black}
- - {shape: equilateral, size: 0.7, shading: black}
- - {shape: heart, size: 0.7, shading: black}
- - {shape: square, size: 0.7, shading: white}
- - {shape: heart, size: 0.7, shading: white}
- - {shape: cross, size: 0.7, shading: black}
answer: 7
