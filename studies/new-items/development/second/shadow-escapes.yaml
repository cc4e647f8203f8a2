format: matrix-item/2
description: The inner figure leaves its frame in the direction that it points, and turns round.
tags: {kind: unusual}
matrix:
- - - {shape: square, size: 0.42}
    - {shape: arrow, size: 0.22, orientation: 90, shading: black}
  - - {shape: square, size: 0.42}
    - shape: arrow
      size: 0.22
      orientation: 270
      shading: black
      at: [0.86, 0.5]
- - - {shape: circle, size: 0.42}
    - {shape: arrow, size: 0.22, orientation: 180, shading: black}
  - '?'
options:
- - {shape: circle, size: 0.42}
  - shape: arrow
    size: 0.22
    orientation: 180
    shading: black
    at: [0.5, 0.14]
- - {shape: circle, size: 0.42}
  - shape: arrow
    size: 0.22
    orientation: 180
    shading: black
    at: [0.5, 0.86]
- - {shape: circle, size: 0.42}
  - shape: arrow
    size: 0.22
    orientation: 0
    shading: black
    at: [0.14, 0.5]
- - {shape: circle, size: 0.42}
  - shape: arrow
    size: 0.22
    orientation: 180
    shading: black
    at: [0.14, 0.5]
- - {shape: circle, size: 0.42}
  - shape: arrow
    size: 0.22
    orientation: 0
    shading: black
    at: [0.86, 0.5]
- - {shape: circle, size: 0.42}
  - shape: arrow
    size: 0.22
    orientation: 0
    shading: black
    at: [0.5, 0.14]
- - {shape: circle, size: 0.42}
  - shape: arrow
    size: 0.22
    orientation: 180
    shading: black
    at: [0.86, 0.5]
- - {shape: circle, size: 0.42}
  - shape: arrow
    size: 0.22
    orientation: 0
    shading: black
    at: [0.5, 0.86]
answer: 8
