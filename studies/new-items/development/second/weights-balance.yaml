format: matrix-item/2
description: A square is worth two dots, and the third cell is worth the first two together, with as many squares as can be.
tags: {kind: unusual}
matrix:
- - - shape: dot
      size: 0.13
      at: [0.5, 0.7]
  - - shape: dot
      size: 0.13
      at: [0.5, 0.7]
  - - shape: square
      size: 0.18
      shading: grey
      at: [0.5, 0.33]
- - - shape: square
      size: 0.18
      shading: grey
      at: [0.5, 0.33]
    - shape: dot
      size: 0.13
      at: [0.5, 0.7]
  - - shape: square
      size: 0.18
      shading: grey
      at: [0.5, 0.33]
  - - shape: square
      size: 0.18
      shading: grey
      at: [0.385, 0.33]
    - shape: square
      size: 0.18
      shading: grey
      at: [0.615, 0.33]
    - shape: dot
      size: 0.13
      at: [0.5, 0.7]
- - - shape: square
      size: 0.18
      shading: grey
      at: [0.5, 0.33]
    - shape: dot
      size: 0.13
      at: [0.5, 0.7]
  - - shape: square
      size: 0.18
      shading: grey
      at: [0.385, 0.33]
    - shape: square
      size: 0.18
      shading: grey
      at: [0.615, 0.33]
    - shape: dot
      size: 0.13
      at: [0.5, 0.7]
  - '?'
options:
- - shape: square
    size: 0.18
    shading: grey
    at: [0.385, 0.33]
  - shape: square
    size: 0.18
    shading: grey
    at: [0.615, 0.33]
  - shape: dot
    size: 0.13
    at: [0.5, 0.7]
- - shape: square
    size: 0.18
    shading: grey
    at: [0.27, 0.33]
  - shape: square
    size: 0.18
    shading: grey
    at: [0.5, 0.33]
  - shape: square
    size: 0.18
    shading: grey
    at: [0.73, 0.33]
- - shape: square
    size: 0.18
    shading: grey
    at: [0.155, 0.33]
  - shape: square
    size: 0.18
    shading: grey
    at: [0.385, 0.33]
  - shape: square
    size: 0.18
    shading: grey
    at: [0.615, 0.33]
  - shape: square
    size: 0.18
    shading: grey
    at: [0.845, 0.33]
- - shape: square
    size: 0.18
    shading: grey
    at: [0.27, 0.33]
  - shape: square
    size: 0.18
    shading: grey
    at: [0.5, 0.33]
  - shape: square
    size: 0.18
    shading: grey
    at: [0.73, 0.33]
  - shape: dot
    size: 0.13
    at: [0.5, 0.7]
- - shape: square
    size: 0.18
    shading: grey
    at: [0.385, 0.33]
  - shape: square
    size: 0.18
    shading: grey
    at: [0.615, 0.33]
- - shape: square
    size: 0.18
    shading: grey
    at: [0.155, 0.33]
  - shape: square
    size: 0.18
    shading: grey
    at: [0.385, 0.33]
  - shape: square
    size: 0.18
    shading: grey
    at: [0.615, 0.33]
  - shape: square
    size: 0.18
    shading: grey
    at: [0.845, 0.33]
  - shape: dot
    size: 0.13
    at: [0.5, 0.7]
answer: 3
