format: matrix-item/2
description: The inner shape comes out, and lies above.
shapes:
  triangle: {shape: triangle, aspect: 1.149425}
  star: M0,-100 23.5114,-32.3607 95.1057,-30.9017 38.0423,12.3607 58.7785,80.9017 0,40 -58.7785,80.9017 -38.0423,12.3607 -95.1057,-30.9017 -23.5114,-32.3607 Z
defaults: {shading: 1.74, stroke: 0.01}
analogy:
  - - {shape: square, size: 0.5, at: [0.5, 0.67], shading: white}
    - {shape: triangle, size: 0.18, at: [0.5, 0.67]}
  - - {shape: square, size: 0.5, at: [0.5, 0.67], shading: white}
    - {shape: triangle, size: 0.18, at: [0.5, 0.2]}
  - - {shape: circle, size: 0.5, at: [0.5, 0.67], shading: white}
    - {shape: star, size: 0.18, at: [0.5, 0.6790365]}
options:
  - - {shape: star, size: 0.5, at: [0.5, 0.6951014], shading: white}
    - {shape: circle, size: 0.18, at: [0.5, 0.2]}
  - - {shape: circle, size: 0.5, at: [0.5, 0.33], shading: white}
    - {shape: star, size: 0.18, at: [0.5, 0.8090365]}
  - {shape: circle, size: 0.5, at: [0.5, 0.67], shading: white}
  - - {shape: circle, size: 0.5, at: [0.35, 0.67], shading: white}
    - {shape: star, size: 0.18, at: [0.82, 0.6790365]}
  - - {shape: circle, size: 0.5, at: [0.5, 0.67], shading: white}
    - {shape: star, size: 0.18, at: [0.5, 0.2090365]}
answer: 5
