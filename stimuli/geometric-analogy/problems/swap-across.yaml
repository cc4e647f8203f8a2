format: matrix-item/2
description: The two change places, one pair up and down and the other sideways.
shapes:
  cross: M1,3 2,3 2,2 3,2 3,1 2,1 2,0 1,0 1,1 0,1 0,2 1,2 Z
  star: M0,-100 23.5114,-32.3607 95.1057,-30.9017 38.0423,12.3607 58.7785,80.9017 0,40 -58.7785,80.9017 -38.0423,12.3607 -95.1057,-30.9017 -23.5114,-32.3607 Z
defaults: {shading: 1.74, stroke: 0.01}
analogy:
  - - {shape: cross, size: 0.3, at: [0.5, 0.26]}
    - {shape: circle, size: 0.3, at: [0.5, 0.74]}
  - - {shape: circle, size: 0.3, at: [0.5, 0.26]}
    - {shape: cross, size: 0.3, at: [0.5, 0.74]}
  - - {shape: square, size: 0.3, at: [0.26, 0.5]}
    - {shape: star, size: 0.3, at: [0.74, 0.5150609]}
options:
  - {shape: square, size: 0.4}
  - - {shape: star, size: 0.3, at: [0.5, 0.2750609]}
    - {shape: square, size: 0.3, at: [0.5, 0.74]}
  - - {shape: star, size: 0.3, at: [0.26, 0.5150609]}
    - {shape: square, size: 0.3, at: [0.74, 0.5]}
  - - {shape: square, size: 0.3, at: [0.26, 0.5]}
    - {shape: star, size: 0.3, at: [0.74, 0.5150609]}
  - - {shape: star, size: 0.3, at: [0.26, 0.5150609]}
    - {shape: star, size: 0.3, at: [0.74, 0.5150609]}
answer: 3
