format: matrix-item/2
description: The middle one of three goes.
shapes:
  triangle: {shape: triangle, aspect: 1.149425}
  star: M0,-100 23.5114,-32.3607 95.1057,-30.9017 38.0423,12.3607 58.7785,80.9017 0,40 -58.7785,80.9017 -38.0423,12.3607 -95.1057,-30.9017 -23.5114,-32.3607 Z
  cross: M1,3 2,3 2,2 3,2 3,1 2,1 2,0 1,0 1,1 0,1 0,2 1,2 Z
  pentagon: M0,0 95,69 59,181 -59,181 -95,69 Z
defaults: {shading: 1.74, stroke: 0.01}
analogy:
  - - {shape: circle, size: 0.22, at: [0.18, 0.5]}
    - {shape: square, size: 0.22}
    - {shape: triangle, size: 0.22, at: [0.82, 0.5]}
  - - {shape: circle, size: 0.22, at: [0.18, 0.5]}
    - {shape: triangle, size: 0.22, at: [0.82, 0.5]}
  - - {shape: star, size: 0.22, at: [0.18, 0.5110446]}
    - {shape: cross, size: 0.22}
    - {shape: pentagon, size: 0.22, at: [0.82, 0.5111161]}
options:
  - {shape: cross, size: 0.22}
  - - {shape: pentagon, size: 0.22, at: [0.18, 0.5111161]}
    - {shape: star, size: 0.22, at: [0.82, 0.5110446]}
  - - {shape: star, size: 0.22, at: [0.18, 0.5110446]}
    - {shape: cross, size: 0.22}
  - - {shape: cross, size: 0.22}
    - {shape: pentagon, size: 0.22, at: [0.82, 0.5111161]}
  - - {shape: star, size: 0.22, at: [0.18, 0.5110446]}
    - {shape: pentagon, size: 0.22, at: [0.82, 0.5111161]}
answer: 5
