format: matrix-item/2
description: Outer and inner shapes are each distributed over the rows.
tags: {kind: classic}
matrix:
- - - {shape: circle, size: 0.85, shading: white}
    - {shape: star, size: 0.28, shading: black}
  - - {shape: square, size: 0.85, shading: white}
    - {shape: cross, size: 0.28, shading: black}
  - - {shape: hexagon, size: 0.85, shading: white}
    - {shape: equilateral, size: 0.28, shading: black}
- - - {shape: square, size: 0.85, shading: white}
    - {shape: equilateral, size: 0.28, shading: black}
  - - {shape: hexagon, size: 0.85, shading: white}
    - {shape: star, size: 0.28, shading: black}
  - - {shape: circle, size: 0.85, shading: white}
    - {shape: cross, size: 0.28, shading: black}
- - - {shape: hexagon, size: 0.85, shading: white}
    - {shape: cross, size: 0.28, shading: black}
  - - {shape: circle, size: 0.85, shading: white}
    - {shape: equilateral, size: 0.28, shading: black}
  - '?'
options:
- - {shape: circle, size: 0.85, shading: white}
  - {shape: star, size: 0.28, shading: black}
- - {shape: square, size: 0.85, shading: white}
  - {shape: star, size: 0.28, shading: black}
- - {shape: hexagon, size: 0.85, shading: white}
  - {shape: star, size: 0.28, shading: black}
- - {shape: hexagon, size: 0.85, shading: white}
  - {shape: equilateral, size: 0.28, shading: black}
- - {shape: circle, size: 0.85, shading: white}
  - {shape: equilateral, size: 0.28, shading: black}
- - {shape: square, size: 0.85, shading: white}
  - {shape: equilateral, size: 0.28, shading: black}
answer: 2
