format: matrix-item/2
description: The arrow turns one, two and three eighths per step in the first, second and third rows.
tags: {kind: unusual}
matrix:
- - - {shape: arrow, size: 0.65, shading: black, orientation: 90}
  - - {shape: arrow, size: 0.65, shading: black, orientation: 135}
  - - {shape: arrow, size: 0.65, shading: black, orientation: 180}
- - - {shape: arrow, size: 0.65, shading: black, orientation: 0}
  - - {shape: arrow, size: 0.65, shading: black, orientation: 90}
  - - {shape: arrow, size: 0.65, shading: black, orientation: 180}
- - - {shape: arrow, size: 0.65, shading: black, orientation: 225}
  - - {shape: arrow, size: 0.65, shading: black, orientation: 0}
  - '?'
options:
- - {shape: arrow, size: 0.65, shading: black, orientation: 315}
- - {shape: arrow, size: 0.65, shading: black, orientation: 135}
- - {shape: arrow, size: 0.65, shading: black, orientation: 0}
- - {shape: arrow, size: 0.65, shading: black, orientation: 90}
- - {shape: arrow, size: 0.65, shading: black, orientation: 225}
- - {shape: arrow, size: 0.65, shading: black, orientation: 45}
- - {shape: arrow, size: 0.65, shading: black, orientation: 180}
- - {shape: arrow, size: 0.65, shading: black, orientation: 270}
answer: 2
