format: matrix-item/2
description: The third arrow is turned from upright by the sum of the turns of the first two.
tags: {kind: unusual}
matrix:
- - - {shape: arrow, size: 0.7, orientation: 45, shading: black}
  - - {shape: arrow, size: 0.7, orientation: 90, shading: black}
  - - {shape: arrow, size: 0.7, orientation: 135, shading: black}
- - - {shape: arrow, size: 0.7, orientation: 90, shading: grey}
  - - {shape: arrow, size: 0.7, orientation: 180, shading: grey}
  - - {shape: arrow, size: 0.7, orientation: 270, shading: grey}
- - - {shape: arrow, size: 0.7, orientation: 135, shading: white}
  - - {shape: arrow, size: 0.7, orientation: 90, shading: white}
  - '?'
options:
- - {shape: arrow, size: 0.7, orientation: 270, shading: white}
- - {shape: arrow, size: 0.7, orientation: 270, shading: grey}
- - {shape: arrow, size: 0.7, orientation: 45, shading: grey}
- - {shape: arrow, size: 0.7, orientation: 225, shading: white}
- - {shape: arrow, size: 0.7, orientation: 135, shading: white}
- - {shape: arrow, size: 0.7, orientation: 45, shading: white}
- - {shape: arrow, size: 0.7, orientation: 225, shading: grey}
- - {shape: arrow, size: 0.7, orientation: 135, shading: grey}
answer: 4
