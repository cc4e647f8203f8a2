format: matrix-item/2
description: The blocks slide as far as they can in the direction of the arrow.
tags: {kind: unusual}
matrix:
- - - {shape: square, size: 0.84}
    - shape: square
      size: 0.17
      shading: dark
      at: [0.2, 0.2]
    - shape: square
      size: 0.17
      shading: dark
      at: [0.8, 0.2]
    - shape: square
      size: 0.17
      shading: dark
      at: [0.4, 0.4]
    - shape: square
      size: 0.17
      shading: dark
      at: [0.8, 0.4]
    - shape: square
      size: 0.17
      shading: dark
      at: [0.2, 0.6]
  - {shape: arrow, size: 0.5, orientation: 180, shading: black}
  - - {shape: square, size: 0.84}
    - shape: square
      size: 0.17
      shading: dark
      at: [0.2, 0.6]
    - shape: square
      size: 0.17
      shading: dark
      at: [0.8, 0.6]
    - shape: square
      size: 0.17
      shading: dark
      at: [0.2, 0.8]
    - shape: square
      size: 0.17
      shading: dark
      at: [0.4, 0.8]
    - shape: square
      size: 0.17
      shading: dark
      at: [0.8, 0.8]
- - - {shape: square, size: 0.84}
    - shape: square
      size: 0.17
      shading: dark
      at: [0.4, 0.2]
    - shape: square
      size: 0.17
      shading: dark
      at: [0.8, 0.2]
    - shape: square
      size: 0.17
      shading: dark
      at: [0.6, 0.4]
    - shape: square
      size: 0.17
      shading: dark
      at: [0.4, 0.8]
    - shape: square
      size: 0.17
      shading: dark
      at: [0.6, 0.8]
    - shape: square
      size: 0.17
      shading: dark
      at: [0.8, 0.8]
  - {shape: arrow, size: 0.5, orientation: 270, shading: black}
  - - {shape: square, size: 0.84}
    - shape: square
      size: 0.17
      shading: dark
      at: [0.2, 0.2]
    - shape: square
      size: 0.17
      shading: dark
      at: [0.4, 0.2]
    - shape: square
      size: 0.17
      shading: dark
      at: [0.2, 0.4]
    - shape: square
      size: 0.17
      shading: dark
      at: [0.2, 0.8]
    - shape: square
      size: 0.17
      shading: dark
      at: [0.4, 0.8]
    - shape: square
      size: 0.17
      shading: dark
      at: [0.6, 0.8]
- - - {shape: square, size: 0.84}
    - shape: square
      size: 0.17
      shading: dark
      at: [0.2, 0.2]
    - shape: square
      size: 0.17
      shading: dark
      at: [0.6, 0.2]
    - shape: square
      size: 0.17
      shading: dark
      at: [0.4, 0.4]
    - shape: square
      size: 0.17
      shading: dark
      at: [0.6, 0.4]
    - shape: square
      size: 0.17
      shading: dark
      at: [0.8, 0.4]
    - shape: square
      size: 0.17
      shading: dark
      at: [0.4, 0.8]
  - {shape: arrow, size: 0.5, orientation: 90, shading: black}
  - '?'
options:
- - {shape: square, size: 0.84}
  - shape: square
    size: 0.17
    shading: dark
    at: [0.6, 0.2]
  - shape: square
    size: 0.17
    shading: dark
    at: [0.8, 0.2]
  - shape: square
    size: 0.17
    shading: dark
    at: [0.4, 0.4]
  - shape: square
    size: 0.17
    shading: dark
    at: [0.6, 0.4]
  - shape: square
    size: 0.17
    shading: dark
    at: [0.8, 0.4]
  - shape: square
    size: 0.17
    shading: dark
    at: [0.8, 0.8]
- - {shape: square, size: 0.84}
  - shape: square
    size: 0.17
    shading: dark
    at: [0.2, 0.2]
  - shape: square
    size: 0.17
    shading: dark
    at: [0.4, 0.2]
  - shape: square
    size: 0.17
    shading: dark
    at: [0.2, 0.4]
  - shape: square
    size: 0.17
    shading: dark
    at: [0.4, 0.4]
  - shape: square
    size: 0.17
    shading: dark
    at: [0.6, 0.4]
  - shape: square
    size: 0.17
    shading: dark
    at: [0.2, 0.8]
- - {shape: square, size: 0.84}
  - shape: square
    size: 0.17
    shading: dark
    at: [0.2, 0.2]
  - shape: square
    size: 0.17
    shading: dark
    at: [0.4, 0.2]
  - shape: square
    size: 0.17
    shading: dark
    at: [0.2, 0.4]
  - shape: square
    size: 0.17
    shading: dark
    at: [0.4, 0.4]
  - shape: square
    size: 0.17
    shading: dark
    at: [0.6, 0.4]
  - shape: square
    size: 0.17
    shading: dark
    at: [0.2, 0.6]
- - {shape: square, size: 0.84}
  - shape: square
    size: 0.17
    shading: dark
    at: [0.2, 0.2]
  - shape: square
    size: 0.17
    shading: dark
    at: [0.4, 0.2]
  - shape: square
    size: 0.17
    shading: dark
    at: [0.6, 0.2]
  - shape: square
    size: 0.17
    shading: dark
    at: [0.2, 0.4]
  - shape: square
    size: 0.17
    shading: dark
    at: [0.4, 0.4]
  - shape: square
    size: 0.17
    shading: dark
    at: [0.2, 0.8]
- - {shape: square, size: 0.84}
  - shape: square
    size: 0.17
    shading: dark
    at: [0.4, 0.2]
  - shape: square
    size: 0.17
    shading: dark
    at: [0.6, 0.2]
  - shape: square
    size: 0.17
    shading: dark
    at: [0.8, 0.2]
  - shape: square
    size: 0.17
    shading: dark
    at: [0.6, 0.4]
  - shape: square
    size: 0.17
    shading: dark
    at: [0.8, 0.4]
  - shape: square
    size: 0.17
    shading: dark
    at: [0.8, 0.8]
- - {shape: square, size: 0.84}
  - shape: square
    size: 0.17
    shading: dark
    at: [0.6, 0.2]
  - shape: square
    size: 0.17
    shading: dark
    at: [0.8, 0.2]
  - shape: square
    size: 0.17
    shading: dark
    at: [0.4, 0.4]
  - shape: square
    size: 0.17
    shading: dark
    at: [0.6, 0.4]
  - shape: square
    size: 0.17
    shading: dark
    at: [0.8, 0.4]
  - shape: square
    size: 0.17
    shading: dark
    at: [0.8, 0.6]
answer: 1
