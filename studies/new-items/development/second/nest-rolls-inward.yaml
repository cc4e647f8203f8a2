format: matrix-item/2
description: At each step the outer shape moves to the middle and the innermost comes out, while black alternates with white at the centre.
tags: {kind: unusual}
series:
- - {shape: circle, size: 0.92, shading: white}
  - {shape: square, size: 0.5, shading: white}
  - {shape: hexagon, size: 0.22, shading: black}
- - {shape: hexagon, size: 0.92, shading: white}
  - {shape: circle, size: 0.5, shading: white}
  - {shape: square, size: 0.22, shading: white}
- - {shape: square, size: 0.92, shading: white}
  - {shape: hexagon, size: 0.5, shading: white}
  - {shape: circle, size: 0.22, shading: black}
- - {shape: circle, size: 0.92, shading: white}
  - {shape: square, size: 0.5, shading: white}
  - {shape: hexagon, size: 0.22, shading: white}
- - {shape: hexagon, size: 0.92, shading: white}
  - {shape: circle, size: 0.5, shading: white}
  - {shape: square, size: 0.22, shading: black}
- '?'
options:
- - {shape: hexagon, size: 0.92, shading: white}
  - {shape: square, size: 0.5, shading: white}
  - {shape: circle, size: 0.22, shading: black}
- - {shape: square, size: 0.92, shading: white}
  - {shape: circle, size: 0.5, shading: white}
  - {shape: hexagon, size: 0.22, shading: black}
- - {shape: circle, size: 0.92, shading: white}
  - {shape: square, size: 0.5, shading: white}
  - {shape: hexagon, size: 0.22, shading: black}
- - {shape: circle, size: 0.92, shading: white}
  - {shape: square, size: 0.5, shading: white}
  - {shape: hexagon, size: 0.22, shading: white}
- - {shape: hexagon, size: 0.92, shading: white}
  - {shape: square, size: 0.5, shading: white}
  - {shape: circle, size: 0.22, shading: white}
- - {shape: square, size: 0.92, shading: white}
  - {shape: circle, size: 0.5, shading: white}
  - {shape: hexagon, size: 0.22, shading: white}
- - {shape: square, size: 0.92, shading: white}
  - {shape: hexagon, size: 0.5, shading: white}
  - {shape: circle, size: 0.22, shading: white}
- - {shape: square, size: 0.92, shading: white}
  - {shape: hexagon, size: 0.5, shading: white}
  - {shape: circle, size: 0.22, shading: black}
answer: 7
