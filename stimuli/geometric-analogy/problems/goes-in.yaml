format: matrix-item/2
description: The small shape goes into the large one.
shapes:
  cross: M1,3 2,3 2,2 3,2 3,1 2,1 2,0 1,0 1,1 0,1 0,2 1,2 Z
  triangle: {shape: triangle, aspect: 1.149425}
defaults: {shading: 1.74, stroke: 0.01}
analogy:
  - - {shape: circle, size: 0.5, at: [0.33, 0.5], shading: white}
    - {shape: cross, size: 0.18, at: [0.8, 0.5]}
  - - {shape: circle, size: 0.5, at: [0.33, 0.5], shading: white}
    - {shape: cross, size: 0.18, at: [0.33, 0.5]}
  - - {shape: square, size: 0.5, at: [0.33, 0.5], shading: white}
    - {shape: triangle, size: 0.18, at: [0.8, 0.5]}
options:
  - {shape: square, size: 0.5, at: [0.33, 0.5], shading: white}
  - - {shape: square, size: 0.5, at: [0.67, 0.5], shading: white}
    - {shape: triangle, size: 0.18, at: [0.2, 0.5]}
  - - {shape: triangle, size: 0.5, at: [0.33, 0.5], shading: white}
    - {shape: square, size: 0.14, at: [0.33, 0.58]}
  - - {shape: square, size: 0.5, at: [0.33, 0.5], shading: white}
    - {shape: triangle, size: 0.18, at: [0.33, 0.5]}
  - - {shape: square, size: 0.5, at: [0.33, 0.5], shading: white}
    - {shape: triangle, size: 0.18, at: [0.58, 0.5]}
answer: 4
