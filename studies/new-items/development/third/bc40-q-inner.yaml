format: matrix-item/2
description: The outer shape is constant in rows, and the inner figure in columns.
tags: {kind: classic}
matrix:
- - - {shape: circle, size: 0.85, shading: white}
    - {shape: cross, size: 0.28, shading: black}
  - - {shape: circle, size: 0.85, shading: white}
    - {shape: equilateral, size: 0.28, shading: grey}
- - - {shape: square, size: 0.85, shading: white}
    - {shape: cross, size: 0.28, shading: black}
  - '?'
options:
- - {shape: circle, size: 0.85, shading: white}
  - {shape: cross, size: 0.28, shading: grey}
- - {shape: square, size: 0.85, shading: white}
  - {shape: cross, size: 0.28, shading: black}
- - {shape: circle, size: 0.85, shading: white}
  - {shape: equilateral, size: 0.28, shading: grey}
- - {shape: circle, size: 0.85, shading: white}
  - {shape: equilateral, size: 0.28, shading: black}
- - {shape: square, size: 0.85, shading: white}
  - {shape: equilateral, size: 0.28, shading: black}
- - {shape: square, size: 0.85, shading: white}
  - {shape: equilateral, size: 0.28, shading: grey}
- - {shape: square, size: 0.85, shading: white}
  - {shape: cross, size: 0.28, shading: grey}
- - {shape: circle, size: 0.85, shading: white}
  - {shape: cross, size: 0.28, shading: black}
answer: 6
