format: matrix-item/2
description: The dark shape turns white, and the white one dark.
shapes:
  triangle: {shape: triangle, aspect: 1.149425}
  cross: M1,3 2,3 2,2 3,2 3,1 2,1 2,0 1,0 1,1 0,1 0,2 1,2 Z
defaults: {shading: 1.74, stroke: 0.01}
analogy:
  - - {shape: circle, size: 0.3, at: [0.26, 0.5], shading: 4.203125}
    - {shape: square, size: 0.3, at: [0.74, 0.5], shading: white}
  - - {shape: circle, size: 0.3, at: [0.26, 0.5], shading: white}
    - {shape: square, size: 0.3, at: [0.74, 0.5], shading: 4.203125}
  - - {shape: triangle, size: 0.3, at: [0.26, 0.5], shading: 4.203125}
    - {shape: cross, size: 0.3, at: [0.74, 0.5], shading: white}
options:
  - - {shape: triangle, size: 0.3, at: [0.26, 0.5], shading: white}
    - {shape: cross, size: 0.3, at: [0.74, 0.5], shading: white}
  - - {shape: triangle, size: 0.3, at: [0.26, 0.5], shading: 4.203125}
    - {shape: cross, size: 0.3, at: [0.74, 0.5], shading: 4.203125}
  - - {shape: cross, size: 0.3, at: [0.26, 0.5], shading: 4.203125}
    - {shape: triangle, size: 0.3, at: [0.74, 0.5], shading: white}
  - - {shape: cross, size: 0.3, at: [0.26, 0.5], shading: white}
    - {shape: triangle, size: 0.3, at: [0.74, 0.5], shading: 4.203125}
  - - {shape: triangle, size: 0.3, at: [0.26, 0.5], shading: white}
    - {shape: cross, size: 0.3, at: [0.74, 0.5], shading: 4.203125}
answer: 5
