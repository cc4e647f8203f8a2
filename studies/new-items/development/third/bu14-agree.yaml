format: matrix-item/2
description: The third cell keeps whatever the first two share, and otherwise takes the remaining shape or shade.
tags: {kind: unusual}
matrix:
- - - {shape: circle, size: 0.7, shading: white}
  - - {shape: circle, size: 0.7, shading: black}
  - - {shape: circle, size: 0.7, shading: grey}
- - - {shape: square, size: 0.7, shading: black}
  - - {shape: equilateral, size: 0.7, shading: black}
  - - {shape: circle, size: 0.7, shading: black}
- - - {shape: equilateral, size: 0.7, shading: grey}
  - - {shape: circle, size: 0.7, shading: white}
  - '?'
options:
- - {shape: equilateral, size: 0.7, shading: black}
- - {shape: circle, size: 0.7, shading: black}
- - {shape: square, size: 0.7, shading: grey}
- - {shape: circle, size: 0.7, shading: grey}
- - {shape: square, size: 0.7, shading: black}
- - {shape: equilateral, size: 0.7, shading: grey}
answer: 5
