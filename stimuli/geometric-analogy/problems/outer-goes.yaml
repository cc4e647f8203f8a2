format: matrix-item/2
description: The outer shape goes, and the inner one grows.
shapes:
  star: M0,-100 23.5114,-32.3607 95.1057,-30.9017 38.0423,12.3607 58.7785,80.9017 0,40 -58.7785,80.9017 -38.0423,12.3607 -95.1057,-30.9017 -23.5114,-32.3607 Z
defaults: {shading: 1.74, stroke: 0.01}
analogy:
  - - {shape: circle, size: 0.7, shading: white}
    - {shape: square, size: 0.2, shading: white}
  - {shape: square, size: 0.7, shading: white}
  - - {shape: square, size: 0.7, shading: white}
    - {shape: star, size: 0.2, at: [0.5, 0.5100406], shading: white}
options:
  - {shape: square, size: 0.7, shading: white}
  - {shape: star, size: 0.7, at: [0.5, 0.535142], shading: white}
  - {shape: star, size: 0.2, at: [0.5, 0.5100406], shading: white}
  - - {shape: star, size: 0.7, at: [0.5, 0.535142], shading: white}
    - {shape: square, size: 0.2, shading: white}
  - {shape: circle, size: 0.7, shading: white}
answer: 2
