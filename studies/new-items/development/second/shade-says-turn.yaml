format: matrix-item/2
description: 'Each arrow tells where the next points: after a black one comes a right turn, after a white one a left turn; the third is grey.'
tags: {kind: unusual}
matrix:
- - - {shape: arrow, size: 0.7, orientation: 0, shading: black}
  - - {shape: arrow, size: 0.7, orientation: 90, shading: black}
  - - {shape: arrow, size: 0.7, orientation: 180, shading: grey}
- - - {shape: arrow, size: 0.7, orientation: 90, shading: white}
  - - {shape: arrow, size: 0.7, orientation: 0, shading: black}
  - - {shape: arrow, size: 0.7, orientation: 90, shading: grey}
- - - {shape: arrow, size: 0.7, orientation: 0, shading: white}
  - - {shape: arrow, size: 0.7, orientation: 270, shading: white}
  - '?'
options:
- - {shape: arrow, size: 0.7, orientation: 180, shading: grey}
- - {shape: arrow, size: 0.7, orientation: 270, shading: grey}
- - {shape: arrow, size: 0.7, orientation: 90, shading: grey}
- - {shape: arrow, size: 0.7, orientation: 90, shading: white}
- - {shape: arrow, size: 0.7, orientation: 0, shading: grey}
- - {shape: arrow, size: 0.7, orientation: 270, shading: white}
- - {shape: arrow, size: 0.7, orientation: 180, shading: white}
- - {shape: arrow, size: 0.7, orientation: 0, shading: white}
answer: 1
