format: matrix-item/2
description: The arrow always points at the dot.
tags: {kind: unusual}
matrix:
- - - shape: arrow
      size: 0.36
      at: [0.5, 0.5]
      orientation: 45
      shading: grey
    - shape: dot
      size: 0.12
      at: [0.769, 0.231]
  - - shape: arrow
      size: 0.36
      at: [0.5, 0.5]
      orientation: 180
      shading: grey
    - shape: dot
      size: 0.12
      at: [0.5, 0.88]
  - - shape: arrow
      size: 0.36
      at: [0.5, 0.5]
      orientation: 270
      shading: grey
    - shape: dot
      size: 0.12
      at: [0.12, 0.5]
- - - shape: arrow
      size: 0.36
      at: [0.5, 0.5]
      orientation: 135
      shading: grey
    - shape: dot
      size: 0.12
      at: [0.769, 0.769]
  - - shape: arrow
      size: 0.36
      at: [0.5, 0.5]
      orientation: 0
      shading: grey
    - shape: dot
      size: 0.12
      at: [0.5, 0.12]
  - - shape: arrow
      size: 0.36
      at: [0.5, 0.5]
      orientation: 225
      shading: grey
    - shape: dot
      size: 0.12
      at: [0.231, 0.769]
- - - shape: arrow
      size: 0.36
      at: [0.5, 0.5]
      orientation: 315
      shading: grey
    - shape: dot
      size: 0.12
      at: [0.231, 0.231]
  - - shape: arrow
      size: 0.36
      at: [0.5, 0.5]
      orientation: 90
      shading: grey
    - shape: dot
      size: 0.12
      at: [0.88, 0.5]
  - '?'
options:
- - shape: arrow
    size: 0.36
    at: [0.5, 0.5]
    orientation: 45
    shading: grey
  - shape: dot
    size: 0.12
    at: [0.231, 0.769]
- - shape: arrow
    size: 0.36
    at: [0.5, 0.5]
    orientation: 315
    shading: grey
  - shape: dot
    size: 0.12
    at: [0.769, 0.231]
- - shape: arrow
    size: 0.36
    at: [0.5, 0.5]
    orientation: 45
    shading: grey
  - shape: dot
    size: 0.12
    at: [0.231, 0.231]
- - shape: arrow
    size: 0.36
    at: [0.5, 0.5]
    orientation: 135
    shading: grey
  - shape: dot
    size: 0.12
    at: [0.231, 0.769]
- - shape: arrow
    size: 0.36
    at: [0.5, 0.5]
    orientation: 135
    shading: grey
  - shape: dot
    size: 0.12
    at: [0.769, 0.769]
- - shape: arrow
    size: 0.36
    at: [0.5, 0.5]
    orientation: 315
    shading: grey
  - shape: dot
    size: 0.12
    at: [0.769, 0.769]
- - shape: arrow
    size: 0.36
    at: [0.5, 0.5]
    orientation: 225
    shading: grey
  - shape: dot
    size: 0.12
    at: [0.231, 0.231]
- - shape: arrow
    size: 0.36
    at: [0.5, 0.5]
    orientation: 225
    shading: grey
  - shape: dot
    size: 0.12
    at: [0.769, 0.231]
answer: 5
