format: matrix-item/2
description: The arrow turns 45 degrees along rows inside a distributed frame.
tags: {kind: classic}
matrix:
- - - {shape: circle, size: 0.88, shading: white}
    - {shape: arrow, size: 0.45, shading: black, orientation: 0}
  - - {shape: square, size: 0.88, shading: white}
    - {shape: arrow, size: 0.45, shading: black, orientation: 45}
  - - {shape: hexagon, size: 0.88, shading: white}
    - {shape: arrow, size: 0.45, shading: black, orientation: 90}
- - - {shape: hexagon, size: 0.88, shading: white}
    - {shape: arrow, size: 0.45, shading: black, orientation: 135}
  - - {shape: circle, size: 0.88, shading: white}
    - {shape: arrow, size: 0.45, shading: black, orientation: 180}
  - - {shape: square, size: 0.88, shading: white}
    - {shape: arrow, size: 0.45, shading: black, orientation: 225}
- - - {shape: square, size: 0.88, shading: white}
    - {shape: arrow, size: 0.45, shading: black, orientation: 225}
  - - {shape: hexagon, size: 0.88, shading: white}
    - {shape: arrow, size: 0.45, shading: black, orientation: 270}
  - '?'
options:
- - {shape: square, size: 0.88, shading: white}
  - {shape: arrow, size: 0.45, shading: black, orientation: 270}
- - {shape: square, size: 0.88, shading: white}
  - {shape: arrow, size: 0.45, shading: black, orientation: 0}
- - {shape: circle, size: 0.88, shading: white}
  - {shape: arrow, size: 0.45, shading: black, orientation: 270}
- - {shape: circle, size: 0.88, shading: white}
  - {shape: arrow, size: 0.45, shading: black, orientation: 315}
- - {shape: square, size: 0.88, shading: white}
  - {shape: arrow, size: 0.45, shading: black, orientation: 45}
- - {shape: circle, size: 0.88, shading: white}
  - {shape: arrow, size: 0.45, shading: black, orientation: 45}
- - {shape: square, size: 0.88, shading: white}
  - {shape: arrow, size: 0.45, shading: black, orientation: 315}
- - {shape: circle, size: 0.88, shading: white}
  - {shape: arrow, size: 0.45, shading: black, orientation: 0}
answer: 4
