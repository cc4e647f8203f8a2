format: matrix-item/2
description: The shape turns half round and shrinks.
shapes:
  ell: M0,3 2,3 2,2 1,2 1,0 0,0 Z
  flag: M0,8 1,8 1,4 5,4 1,0 0,0 Z
defaults: {shading: 1.74, stroke: 0.01}
analogy:
  - {shape: ell, size: 0.7}
  - {shape: ell, size: 0.3, orientation: 180}
  - {shape: flag, size: 0.7}
options:
  - {shape: flag, size: 0.3, orientation: 180}
  - {shape: flag, size: 0.7, orientation: 180}
  - {shape: flag, size: 0.3, orientation: 180, mirrored: true}
  - {shape: flag, size: 0.3}
  - {shape: flag, size: 0.3, orientation: 90}
answer: 1
