format: matrix-item/2
description: The inner shape goes.
shapes:
  triangle: {shape: triangle, aspect: 1.149425}
defaults: {shading: 1.74, stroke: 0.01}
analogy:
  - - {shape: square, size: 0.7, shading: white}
    - {shape: circle, size: 0.2}
  - {shape: square, size: 0.7, shading: white}
  - - {shape: circle, size: 0.7, shading: white}
    - {shape: triangle, size: 0.2}
options:
  - {shape: triangle, size: 0.7, shading: white}
  - {shape: triangle, size: 0.2}
  - {shape: square, size: 0.7, shading: white}
  - {shape: circle, size: 0.7, shading: white}
  - - {shape: circle, size: 0.7, shading: white}
    - {shape: square, size: 0.2}
answer: 4
