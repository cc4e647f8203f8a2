format: matrix-item/2
description: Only the upper shape turns.
shapes:
  arrow: M0,4 5,4 5,6 9,3 5,0 5,2 0,2 Z
  ell: M0,3 2,3 2,2 1,2 1,0 0,0 Z
  flag: M0,8 1,8 1,4 5,4 1,0 0,0 Z
defaults: {shading: 1.74, stroke: 0.01}
analogy:
  - - {shape: arrow, size: 0.3, at: [0.5, 0.26]}
    - {shape: ell, size: 0.3, at: [0.5, 0.74]}
  - - {shape: arrow, size: 0.3, at: [0.5, 0.26], orientation: 90}
    - {shape: ell, size: 0.3, at: [0.5, 0.74]}
  - - {shape: flag, size: 0.3, at: [0.5, 0.26]}
    - {shape: fish, size: 0.3, at: [0.5, 0.74]}
options:
  - - {shape: flag, size: 0.3, at: [0.5, 0.26]}
    - {shape: fish, size: 0.3, at: [0.5, 0.74], orientation: 90}
  - - {shape: fish, size: 0.3, at: [0.5, 0.26]}
    - {shape: flag, size: 0.3, at: [0.5, 0.74], orientation: 90}
  - - {shape: flag, size: 0.3, at: [0.5, 0.26], orientation: 90}
    - {shape: fish, size: 0.3, at: [0.5, 0.74]}
  - - {shape: flag, size: 0.3, at: [0.5, 0.26], orientation: 90}
    - {shape: fish, size: 0.3, at: [0.5, 0.74], orientation: 90}
  - - {shape: flag, size: 0.3, at: [0.5, 0.26], orientation: 270}
    - {shape: fish, size: 0.3, at: [0.5, 0.74]}
answer: 3
