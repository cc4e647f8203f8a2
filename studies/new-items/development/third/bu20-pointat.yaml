format: matrix-item/2
description: Every arrow points at the cell that holds the star.
tags: {kind: unusual}
matrix:
- - - {shape: arrow, size: 0.65, shading: grey, orientation: 135}
  - - {shape: arrow, size: 0.65, shading: grey, orientation: 180}
  - - {shape: arrow, size: 0.65, shading: grey, orientation: 225}
- - - {shape: arrow, size: 0.65, shading: grey, orientation: 90}
  - - {shape: star, size: 0.7, shading: black}
  - - {shape: arrow, size: 0.65, shading: grey, orientation: 270}
- - - {shape: arrow, size: 0.65, shading: grey, orientation: 45}
  - - {shape: arrow, size: 0.65, shading: grey, orientation: 0}
  - '?'
options:
- - {shape: arrow, size: 0.65, shading: grey, orientation: 225}
- - {shape: arrow, size: 0.65, shading: grey, orientation: 90}
- - {shape: arrow, size: 0.65, shading: grey, orientation: 315}
- - {shape: arrow, size: 0.65, shading: grey, orientation: 180}
- - {shape: arrow, size: 0.65, shading: grey, orientation: 0}
- - {shape: arrow, size: 0.65, shading: grey, orientation: 45}
- - {shape: arrow, size: 0.65, shading: grey, orientation: 270}
- - {shape: arrow, size: 0.65, shading: grey, orientation: 135}
answer: 3
