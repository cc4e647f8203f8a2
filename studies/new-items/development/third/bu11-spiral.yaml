format: matrix-item/2
description: The arrow turns 45 degrees at each step of a clockwise spiral into the centre.
tags: {kind: unusual}
matrix:
- - - {shape: arrow, size: 0.65, shading: black, orientation: 90}
  - - {shape: arrow, size: 0.65, shading: black, orientation: 135}
  - - {shape: arrow, size: 0.65, shading: black, orientation: 180}
- - - {shape: arrow, size: 0.65, shading: black, orientation: 45}
  - - {shape: arrow, size: 0.65, shading: black, orientation: 90}
  - - {shape: arrow, size: 0.65, shading: black, orientation: 225}
- - - {shape: arrow, size: 0.65, shading: black, orientation: 0}
  - - {shape: arrow, size: 0.65, shading: black, orientation: 315}
  - '?'
options:
- - {shape: arrow, size: 0.65, shading: black, orientation: 180}
- - {shape: arrow, size: 0.65, shading: black, orientation: 315}
- - {shape: arrow, size: 0.65, shading: black, orientation: 135}
- - {shape: arrow, size: 0.65, shading: black, orientation: 45}
- - {shape: arrow, size: 0.65, shading: black, orientation: 90}
- - {shape: arrow, size: 0.65, shading: black, orientation: 270}
- - {shape: arrow, size: 0.65, shading: black, orientation: 225}
- - {shape: arrow, size: 0.65, shading: black, orientation: 0}
answer: 6
