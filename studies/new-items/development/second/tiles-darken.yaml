format: matrix-item/2
description: 'Tile by tile the shades add up: white adds nothing and two greys make black.'
tags: {kind: unusual}
matrix:
- - - shape: square
      size: 0.4
      shading: grey
      at: [0.3, 0.3]
    - shape: square
      size: 0.4
      shading: white
      at: [0.7, 0.3]
    - shape: square
      size: 0.4
      shading: grey
      at: [0.3, 0.7]
    - shape: square
      size: 0.4
      shading: white
      at: [0.7, 0.7]
  - - shape: square
      size: 0.4
      shading: grey
      at: [0.3, 0.3]
    - shape: square
      size: 0.4
      shading: grey
      at: [0.7, 0.3]
    - shape: square
      size: 0.4
      shading: white
      at: [0.3, 0.7]
    - shape: square
      size: 0.4
      shading: white
      at: [0.7, 0.7]
  - - shape: square
      size: 0.4
      shading: black
      at: [0.3, 0.3]
    - shape: square
      size: 0.4
      shading: grey
      at: [0.7, 0.3]
    - shape: square
      size: 0.4
      shading: grey
      at: [0.3, 0.7]
    - shape: square
      size: 0.4
      shading: white
      at: [0.7, 0.7]
- - - shape: square
      size: 0.4
      shading: white
      at: [0.3, 0.3]
    - shape: square
      size: 0.4
      shading: grey
      at: [0.7, 0.3]
    - shape: square
      size: 0.4
      shading: white
      at: [0.3, 0.7]
    - shape: square
      size: 0.4
      shading: black
      at: [0.7, 0.7]
  - - shape: square
      size: 0.4
      shading: white
      at: [0.3, 0.3]
    - shape: square
      size: 0.4
      shading: grey
      at: [0.7, 0.3]
    - shape: square
      size: 0.4
      shading: grey
      at: [0.3, 0.7]
    - shape: square
      size: 0.4
      shading: white
      at: [0.7, 0.7]
  - - shape: square
      size: 0.4
      shading: white
      at: [0.3, 0.3]
    - shape: square
      size: 0.4
      shading: black
      at: [0.7, 0.3]
    - shape: square
      size: 0.4
      shading: grey
      at: [0.3, 0.7]
    - shape: square
      size: 0.4
      shading: black
      at: [0.7, 0.7]
- - - shape: square
      size: 0.4
      shading: grey
      at: [0.3, 0.3]
    - shape: square
      size: 0.4
      shading: grey
      at: [0.7, 0.3]
    - shape: square
      size: 0.4
      shading: white
      at: [0.3, 0.7]
    - shape: square
      size: 0.4
      shading: grey
      at: [0.7, 0.7]
  - - shape: square
      size: 0.4
      shading: white
      at: [0.3, 0.3]
    - shape: square
      size: 0.4
      shading: grey
      at: [0.7, 0.3]
    - shape: square
      size: 0.4
      shading: white
      at: [0.3, 0.7]
    - shape: square
      size: 0.4
      shading: white
      at: [0.7, 0.7]
  - '?'
options:
- - shape: square
    size: 0.4
    shading: black
    at: [0.3, 0.3]
  - shape: square
    size: 0.4
    shading: grey
    at: [0.7, 0.3]
  - shape: square
    size: 0.4
    shading: white
    at: [0.3, 0.7]
  - shape: square
    size: 0.4
    shading: grey
    at: [0.7, 0.7]
- - shape: square
    size: 0.4
    shading: grey
    at: [0.3, 0.3]
  - shape: square
    size: 0.4
    shading: grey
    at: [0.7, 0.3]
  - shape: square
    size: 0.4
    shading: white
    at: [0.3, 0.7]
  - shape: square
    size: 0.4
    shading: grey
    at: [0.7, 0.7]
- - shape: square
    size: 0.4
    shading: black
    at: [0.3, 0.3]
  - shape: square
    size: 0.4
    shading: grey
    at: [0.7, 0.3]
  - shape: square
    size: 0.4
    shading: white
    at: [0.3, 0.7]
  - shape: square
    size: 0.4
    shading: white
    at: [0.7, 0.7]
- - shape: square
    size: 0.4
    shading: grey
    at: [0.3, 0.3]
  - shape: square
    size: 0.4
    shading: black
    at: [0.7, 0.3]
  - shape: square
    size: 0.4
    shading: white
    at: [0.3, 0.7]
  - shape: square
    size: 0.4
    shading: grey
    at: [0.7, 0.7]
- - shape: square
    size: 0.4
    shading: black
    at: [0.3, 0.3]
  - shape: square
    size: 0.4
    shading: black
    at: [0.7, 0.3]
  - shape: square
    size: 0.4
    shading: white
    at: [0.3, 0.7]
  - shape: square
    size: 0.4
    shading: white
    at: [0.7, 0.7]
- - shape: square
    size: 0.4
    shading: grey
    at: [0.3, 0.3]
  - shape: square
    size: 0.4
    shading: black
    at: [0.7, 0.3]
  - shape: square
    size: 0.4
    shading: white
    at: [0.3, 0.7]
  - shape: square
    size: 0.4
    shading: white
    at: [0.7, 0.7]
- - shape: square
    size: 0.4
    shading: black
    at: [0.3, 0.3]
  - shape: square
    size: 0.4
    shading: black
    at: [0.7, 0.3]
  - shape: square
    size: 0.4
    shading: white
    at: [0.3, 0.7]
  - shape: square
    size: 0.4
    shading: grey
    at: [0.7, 0.7]
- - shape: square
    size: 0.4
    shading: grey
    at: [0.3, 0.3]
  - shape: square
    size: 0.4
    shading: grey
    at: [0.7, 0.3]
  - shape: square
    size: 0.4
    shading: white
    at: [0.3, 0.7]
  - shape: square
    size: 0.4
    shading: white
    at: [0.7, 0.7]
answer: 4
