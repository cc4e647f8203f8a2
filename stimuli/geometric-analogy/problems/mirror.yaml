format: matrix-item/2
description: Left and right change places.
shapes:
  flag: M0,8 1,8 1,4 5,4 1,0 0,0 Z
defaults: {shading: 1.74, stroke: 0.01}
analogy:
  - {shape: flag, size: 0.4}
  - {shape: flag, size: 0.4, mirrored: true}
  - {shape: duck, size: 0.4}
options:
  - {shape: duck, size: 0.4, orientation: 180, mirrored: true}
  - {shape: duck, size: 0.4, mirrored: true}
  - {shape: flag, size: 0.4, mirrored: true}
  - {shape: duck, size: 0.4}
  - {shape: duck, size: 0.4, orientation: 180}
answer: 2
