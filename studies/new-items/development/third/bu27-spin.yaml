format: matrix-item/2
description: Black arrows turn a quarter clockwise and white arrows a quarter anticlockwise along rows.
tags: {kind: unusual}
matrix:
- - - shape: arrow
      size: 0.38
      shading: black
      at: [0.27, 0.5]
      orientation: 0
    - shape: arrow
      size: 0.38
      shading: white
      at: [0.73, 0.5]
      orientation: 90
  - - shape: arrow
      size: 0.38
      shading: black
      at: [0.27, 0.5]
      orientation: 90
    - shape: arrow
      size: 0.38
      shading: white
      at: [0.73, 0.5]
      orientation: 0
  - - shape: arrow
      size: 0.38
      shading: black
      at: [0.27, 0.5]
      orientation: 180
    - shape: arrow
      size: 0.38
      shading: white
      at: [0.73, 0.5]
      orientation: 270
- - - shape: arrow
      size: 0.38
      shading: white
      at: [0.27, 0.5]
      orientation: 135
    - shape: arrow
      size: 0.38
      shading: black
      at: [0.73, 0.5]
      orientation: 45
  - - shape: arrow
      size: 0.38
      shading: white
      at: [0.27, 0.5]
      orientation: 45
    - shape: arrow
      size: 0.38
      shading: black
      at: [0.73, 0.5]
      orientation: 135
  - - shape: arrow
      size: 0.38
      shading: white
      at: [0.27, 0.5]
      orientation: 315
    - shape: arrow
      size: 0.38
      shading: black
      at: [0.73, 0.5]
      orientation: 225
- - - shape: arrow
      size: 0.38
      shading: black
      at: [0.27, 0.5]
      orientation: 90
    - shape: arrow
      size: 0.38
      shading: white
      at: [0.73, 0.5]
      orientation: 0
  - - shape: arrow
      size: 0.38
      shading: black
      at: [0.27, 0.5]
      orientation: 180
    - shape: arrow
      size: 0.38
      shading: white
      at: [0.73, 0.5]
      orientation: 270
  - '?'
options:
- - shape: arrow
    size: 0.38
    shading: black
    at: [0.27, 0.5]
    orientation: 270
  - shape: arrow
    size: 0.38
    shading: white
    at: [0.73, 0.5]
    orientation: 180
- - shape: arrow
    size: 0.38
    shading: black
    at: [0.27, 0.5]
    orientation: 90
  - shape: arrow
    size: 0.38
    shading: white
    at: [0.73, 0.5]
    orientation: 180
- - shape: arrow
    size: 0.38
    shading: black
    at: [0.27, 0.5]
    orientation: 90
  - shape: arrow
    size: 0.38
    shading: white
    at: [0.73, 0.5]
    orientation: 0
- - shape: arrow
    size: 0.38
    shading: black
    at: [0.27, 0.5]
    orientation: 270
  - shape: arrow
    size: 0.38
    shading: white
    at: [0.73, 0.5]
    orientation: 90
- - shape: arrow
    size: 0.38
    shading: black
    at: [0.27, 0.5]
    orientation: 270
  - shape: arrow
    size: 0.38
    shading: white
    at: [0.73, 0.5]
    orientation: 270
- - shape: arrow
    size: 0.38
    shading: black
    at: [0.27, 0.5]
    orientation: 270
  - shape: arrow
    size: 0.38
    shading: white
    at: [0.73, 0.5]
    orientation: 0
- - shape: arrow
    size: 0.38
    shading: black
    at: [0.27, 0.5]
    orientation: 90
  - shape: arrow
    size: 0.38
    shading: white
    at: [0.73, 0.5]
    orientation: 270
- - shape: arrow
    size: 0.38
    shading: black
    at: [0.27, 0.5]
    orientation: 90
  - shape: arrow
    size: 0.38
    shading: white
    at: [0.73, 0.5]
    orientation: 90
answer: 1
