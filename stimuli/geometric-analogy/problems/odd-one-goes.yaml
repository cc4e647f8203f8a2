format: matrix-item/2
description: The shape that has no twin goes, wherever it is.
shapes:
  triangle: {shape: triangle, aspect: 1.149425}
  star: M0,-100 23.5114,-32.3607 95.1057,-30.9017 38.0423,12.3607 58.7785,80.9017 0,40 -58.7785,80.9017 -38.0423,12.3607 -95.1057,-30.9017 -23.5114,-32.3607 Z
defaults: {shading: 1.74, stroke: 0.01}
analogy:
  - - {shape: circle, size: 0.22, at: [0.18, 0.5]}
    - {shape: circle, size: 0.22}
    - {shape: triangle, size: 0.22, at: [0.82, 0.5]}
  - - {shape: circle, size: 0.22, at: [0.18, 0.5]}
    - {shape: circle, size: 0.22}
  - - {shape: star, size: 0.22, at: [0.18, 0.5110446]}
    - {shape: square, size: 0.22}
    - {shape: square, size: 0.22, at: [0.82, 0.5]}
options:
  - {shape: star, size: 0.22, at: [0.18, 0.5110446]}
  - - {shape: square, size: 0.22}
    - {shape: square, size: 0.22, at: [0.82, 0.5]}
  - {shape: square, size: 0.22}
  - - {shape: star, size: 0.22, at: [0.18, 0.5110446]}
    - {shape: square, size: 0.22}
  - - {shape: star, size: 0.22, at: [0.18, 0.5110446]}
    - {shape: star, size: 0.22, at: [0.5, 0.5110446]}
answer: 2
