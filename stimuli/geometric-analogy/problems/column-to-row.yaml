format: matrix-item/2
description: The upper shape goes to the left of the lower.
shapes:
  triangle: {shape: triangle, aspect: 1.149425}
  cross: M1,3 2,3 2,2 3,2 3,1 2,1 2,0 1,0 1,1 0,1 0,2 1,2 Z
defaults: {shading: 1.74, stroke: 0.01}
analogy:
  - - {shape: triangle, size: 0.3, at: [0.5, 0.26]}
    - {shape: square, size: 0.3, at: [0.5, 0.74]}
  - - {shape: triangle, size: 0.3, at: [0.26, 0.5]}
    - {shape: square, size: 0.3, at: [0.74, 0.5]}
  - - {shape: circle, size: 0.3, at: [0.5, 0.26]}
    - {shape: cross, size: 0.3, at: [0.5, 0.74]}
options:
  - - {shape: cross, size: 0.3, at: [0.26, 0.5]}
    - {shape: circle, size: 0.3, at: [0.74, 0.5]}
  - - {shape: triangle, size: 0.3, at: [0.26, 0.5]}
    - {shape: square, size: 0.3, at: [0.74, 0.5]}
  - - {shape: circle, size: 0.3, at: [0.5, 0.26]}
    - {shape: cross, size: 0.3, at: [0.5, 0.74]}
  - - {shape: cross, size: 0.3, at: [0.5, 0.26]}
    - {shape: circle, size: 0.3, at: [0.5, 0.74]}
  - - {shape: circle, size: 0.3, at: [0.26, 0.5]}
    - {shape: cross, size: 0.3, at: [0.74, 0.5]}
answer: 5
