format: matrix-item/2
description: The shape turns an eighth anticlockwise.
shapes:
  arrow: M0,4 5,4 5,6 9,3 5,0 5,2 0,2 Z
  ell: M0,3 2,3 2,2 1,2 1,0 0,0 Z
defaults: {shading: 1.74, stroke: 0.01}
analogy:
  - {shape: arrow, size: 0.4}
  - {shape: arrow, size: 0.4, orientation: 315}
  - {shape: ell, size: 0.4}
options:
  - {shape: ell, size: 0.4, orientation: 315, mirrored: true}
  - {shape: ell, size: 0.4, orientation: 315}
  - {shape: ell, size: 0.4, orientation: 270}
  - {shape: ell, size: 0.4, orientation: 45}
  - {shape: ell, size: 0.4}
answer: 2
