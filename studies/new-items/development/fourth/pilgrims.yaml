format: matrix-item/2
description: Every arrow points at the star and is paler the more steps it is from it.
tags: {kind: unusual}
matrix:
- - {shape: arrow, size: 0.6, orientation: 180, shading: black}
  - {shape: arrow, size: 0.6, orientation: 225, shading: grey}
  - {shape: arrow, size: 0.6, orientation: 243, shading: white}
- - {shape: star, size: 0.6, colour: yellow}
  - {shape: arrow, size: 0.6, orientation: 270, shading: black}
  - {shape: arrow, size: 0.6, orientation: 270, shading: grey}
- - {shape: arrow, size: 0.6, orientation: 0, shading: black}
  - {shape: arrow, size: 0.6, orientation: 315, shading: grey}
  - '?'
options:
- {shape: arrow, size: 0.6, orientation: 63, shading: white}
- {shape: arrow, size: 0.6, orientation: 117, shading: white}
- {shape: arrow, size: 0.6, orientation: 297, shading: white}
- {shape: arrow, size: 0.6, orientation: 243, shading: grey}
- {shape: arrow, size: 0.6, orientation: 243, shading: white}
- {shape: arrow, size: 0.6, orientation: 63, shading: grey}
- {shape: arrow, size: 0.6, orientation: 117, shading: grey}
- {shape: arrow, size: 0.6, orientation: 297, shading: grey}
answer: 3
