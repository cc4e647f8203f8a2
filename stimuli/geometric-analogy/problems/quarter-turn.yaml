format: matrix-item/2
description: The shape turns a quarter clockwise.
shapes:
  ell: M0,3 2,3 2,2 1,2 1,0 0,0 Z
  flag: M0,8 1,8 1,4 5,4 1,0 0,0 Z
defaults: {shading: 1.74, stroke: 0.01}
analogy:
  - {shape: ell, size: 0.4}
  - {shape: ell, size: 0.4, orientation: 90}
  - {shape: flag, size: 0.4}
options:
  - {shape: flag, size: 0.4, orientation: 90}
  - {shape: flag, size: 0.4, mirrored: true}
  - {shape: ell, size: 0.4, orientation: 90}
  - {shape: flag, size: 0.4, orientation: 270}
  - {shape: flag, size: 0.4, orientation: 180}
answer: 1
