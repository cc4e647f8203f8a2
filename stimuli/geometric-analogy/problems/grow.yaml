format: matrix-item/2
description: The shape grows.
shapes:
  triangle: {shape: triangle, aspect: 1.149425}
defaults: {shading: 1.74, stroke: 0.01}
analogy:
  - {shape: circle, size: 0.2}
  - {shape: circle, size: 0.7}
  - {shape: square, size: 0.2}
options:
  - {shape: circle, size: 0.7}
  - {shape: square, size: 0.7}
  - {shape: square, size: 0.1}
  - {shape: triangle, size: 0.7}
  - {shape: square, size: 0.2}
answer: 2
