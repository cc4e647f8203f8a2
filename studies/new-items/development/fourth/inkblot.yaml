format: matrix-item/2
description: The blots are kept and also printed across the dashed fold.
tags: {kind: unusual}
matrix:
- - - {shape: square, size: 0.84}
    - shape: circle
      size: 0.12
      shading: black
      at: [0.2, 0.2]
    - shape: circle
      size: 0.12
      shading: black
      at: [0.4, 0.4]
    - shape: circle
      size: 0.12
      shading: black
      at: [0.2, 0.8]
  - - {shape: square, size: 0.84}
    - ends:
      - [0.5, 0.08]
      - [0.5, 0.92]
      line: dashed
  - - {shape: square, size: 0.84}
    - shape: circle
      size: 0.12
      shading: black
      at: [0.2, 0.2]
    - shape: circle
      size: 0.12
      shading: black
      at: [0.8, 0.2]
    - shape: circle
      size: 0.12
      shading: black
      at: [0.4, 0.4]
    - shape: circle
      size: 0.12
      shading: black
      at: [0.6, 0.4]
    - shape: circle
      size: 0.12
      shading: black
      at: [0.2, 0.8]
    - shape: circle
      size: 0.12
      shading: black
      at: [0.8, 0.8]
- - - {shape: square, size: 0.84}
    - shape: circle
      size: 0.12
      shading: black
      at: [0.2, 0.6]
    - shape: circle
      size: 0.12
      shading: black
      at: [0.4, 0.8]
    - shape: circle
      size: 0.12
      shading: black
      at: [0.6, 0.8]
  - - {shape: square, size: 0.84}
    - ends:
      - [0.92, 0.5]
      - [0.08, 0.5]
      line: dashed
  - - {shape: square, size: 0.84}
    - shape: circle
      size: 0.12
      shading: black
      at: [0.4, 0.2]
    - shape: circle
      size: 0.12
      shading: black
      at: [0.6, 0.2]
    - shape: circle
      size: 0.12
      shading: black
      at: [0.2, 0.4]
    - shape: circle
      size: 0.12
      shading: black
      at: [0.2, 0.6]
    - shape: circle
      size: 0.12
      shading: black
      at: [0.4, 0.8]
    - shape: circle
      size: 0.12
      shading: black
      at: [0.6, 0.8]
- - - {shape: square, size: 0.84}
    - shape: circle
      size: 0.12
      shading: black
      at: [0.2, 0.2]
    - shape: circle
      size: 0.12
      shading: black
      at: [0.6, 0.4]
    - shape: circle
      size: 0.12
      shading: black
      at: [0.8, 0.4]
  - - {shape: square, size: 0.84}
    - ends:
      - [0.92, 0.5]
      - [0.08, 0.5]
      line: dashed
  - '?'
options:
- - {shape: square, size: 0.84}
  - shape: circle
    size: 0.12
    shading: black
    at: [0.2, 0.2]
  - shape: circle
    size: 0.12
    shading: black
    at: [0.6, 0.4]
  - shape: circle
    size: 0.12
    shading: black
    at: [0.8, 0.4]
  - shape: circle
    size: 0.12
    shading: black
    at: [0.2, 0.6]
  - shape: circle
    size: 0.12
    shading: black
    at: [0.4, 0.6]
  - shape: circle
    size: 0.12
    shading: black
    at: [0.8, 0.8]
- - {shape: square, size: 0.84}
  - shape: circle
    size: 0.12
    shading: black
    at: [0.4, 0.2]
  - shape: circle
    size: 0.12
    shading: black
    at: [0.6, 0.4]
  - shape: circle
    size: 0.12
    shading: black
    at: [0.8, 0.4]
  - shape: circle
    size: 0.12
    shading: black
    at: [0.6, 0.6]
  - shape: circle
    size: 0.12
    shading: black
    at: [0.8, 0.6]
  - shape: circle
    size: 0.12
    shading: black
    at: [0.4, 0.8]
- - {shape: square, size: 0.84}
  - shape: circle
    size: 0.12
    shading: black
    at: [0.2, 0.2]
  - shape: circle
    size: 0.12
    shading: black
    at: [0.6, 0.4]
  - shape: circle
    size: 0.12
    shading: black
    at: [0.8, 0.4]
  - shape: circle
    size: 0.12
    shading: black
    at: [0.2, 0.6]
  - shape: circle
    size: 0.12
    shading: black
    at: [0.6, 0.8]
  - shape: circle
    size: 0.12
    shading: black
    at: [0.8, 0.8]
- - {shape: square, size: 0.84}
  - shape: circle
    size: 0.12
    shading: black
    at: [0.4, 0.2]
  - shape: circle
    size: 0.12
    shading: black
    at: [0.6, 0.4]
  - shape: circle
    size: 0.12
    shading: black
    at: [0.8, 0.4]
  - shape: circle
    size: 0.12
    shading: black
    at: [0.4, 0.6]
  - shape: circle
    size: 0.12
    shading: black
    at: [0.6, 0.8]
  - shape: circle
    size: 0.12
    shading: black
    at: [0.8, 0.8]
- - {shape: square, size: 0.84}
  - shape: circle
    size: 0.12
    shading: black
    at: [0.4, 0.2]
  - shape: circle
    size: 0.12
    shading: black
    at: [0.6, 0.4]
  - shape: circle
    size: 0.12
    shading: black
    at: [0.8, 0.4]
  - shape: circle
    size: 0.12
    shading: black
    at: [0.2, 0.6]
  - shape: circle
    size: 0.12
    shading: black
    at: [0.4, 0.6]
  - shape: circle
    size: 0.12
    shading: black
    at: [0.6, 0.8]
- - {shape: square, size: 0.84}
  - shape: circle
    size: 0.12
    shading: black
    at: [0.2, 0.2]
  - shape: circle
    size: 0.12
    shading: black
    at: [0.6, 0.4]
  - shape: circle
    size: 0.12
    shading: black
    at: [0.8, 0.4]
  - shape: circle
    size: 0.12
    shading: black
    at: [0.6, 0.6]
  - shape: circle
    size: 0.12
    shading: black
    at: [0.8, 0.6]
  - shape: circle
    size: 0.12
    shading: black
    at: [0.2, 0.8]
answer: 6
