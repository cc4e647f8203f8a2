format: matrix-item/2
description: Top and bottom change places.
shapes:
  star: M0,-100 23.5114,-32.3607 95.1057,-30.9017 38.0423,12.3607 58.7785,80.9017 0,40 -58.7785,80.9017 -38.0423,12.3607 -95.1057,-30.9017 -23.5114,-32.3607 Z
  triangle: {shape: triangle, aspect: 1.149425}
defaults: {shading: 1.74, stroke: 0.01}
analogy:
  - - {shape: circle, size: 0.3, at: [0.5, 0.26]}
    - {shape: square, size: 0.3, at: [0.5, 0.74]}
  - - {shape: square, size: 0.3, at: [0.5, 0.26]}
    - {shape: circle, size: 0.3, at: [0.5, 0.74]}
  - - {shape: star, size: 0.3, at: [0.5, 0.2750609]}
    - {shape: triangle, size: 0.3, at: [0.5, 0.74]}
options:
  - - {shape: star, size: 0.3, at: [0.5, 0.2750609]}
    - {shape: triangle, size: 0.3, at: [0.5, 0.74]}
  - - {shape: square, size: 0.3, at: [0.5, 0.26]}
    - {shape: circle, size: 0.3, at: [0.5, 0.74]}
  - - {shape: triangle, size: 0.3, at: [0.5, 0.26]}
    - {shape: triangle, size: 0.3, at: [0.5, 0.74]}
  - - {shape: triangle, size: 0.3, at: [0.5, 0.26]}
    - {shape: star, size: 0.3, at: [0.5, 0.7550609]}
  - - {shape: triangle, size: 0.3, at: [0.26, 0.5]}
    - {shape: star, size: 0.3, at: [0.74, 0.5150609]}
answer: 4
