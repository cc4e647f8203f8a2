format: matrix-item/2
description: A mirror image appears on the right.
shapes:
  flag: M0,8 1,8 1,4 5,4 1,0 0,0 Z
defaults: {shading: 1.74, stroke: 0.01}
analogy:
  - {shape: flag, size: 0.3, at: [0.26, 0.5]}
  - - {shape: flag, size: 0.3, at: [0.26, 0.5]}
    - {shape: flag, size: 0.3, at: [0.74, 0.5], mirrored: true}
  - {shape: dog, size: 0.3, at: [0.26, 0.5]}
options:
  - - {shape: dog, size: 0.3, at: [0.26, 0.5]}
    - {shape: flag, size: 0.3, at: [0.74, 0.5], mirrored: true}
  - - {shape: dog, size: 0.3, at: [0.26, 0.5]}
    - {shape: dog, size: 0.3, at: [0.74, 0.5], mirrored: true}
  - - {shape: dog, size: 0.3, at: [0.26, 0.5]}
    - {shape: dog, size: 0.3, at: [0.74, 0.5]}
  - - {shape: dog, size: 0.3, at: [0.26, 0.5]}
    - {shape: dog, size: 0.3, at: [0.74, 0.5], orientation: 180}
  - {shape: dog, size: 0.3, at: [0.74, 0.5], mirrored: true}
answer: 2
