format: matrix-item/2
description: The shape darkens.
shapes:
  triangle: {shape: triangle, aspect: 1.149425}
  star: M0,-100 23.5114,-32.3607 95.1057,-30.9017 38.0423,12.3607 58.7785,80.9017 0,40 -58.7785,80.9017 -38.0423,12.3607 -95.1057,-30.9017 -23.5114,-32.3607 Z
defaults: {shading: 1.74, stroke: 0.01}
analogy:
  - {shape: triangle, size: 0.4, shading: white}
  - {shape: triangle, size: 0.4, shading: 4.203125}
  - {shape: star, size: 0.4, at: [0.5, 0.5200811], shading: white}
options:
  - {shape: star, size: 0.7, at: [0.5, 0.535142], shading: 4.203125}
  - {shape: circle, size: 0.4, shading: 4.203125}
  - {shape: star, size: 0.4, at: [0.5, 0.5200811], shading: white}
  - {shape: triangle, size: 0.4, shading: 4.203125}
  - {shape: star, size: 0.4, at: [0.5, 0.5200811], shading: 4.203125}
answer: 5
