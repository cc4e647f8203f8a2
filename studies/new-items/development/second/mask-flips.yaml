format: matrix-item/2
description: Where the middle cell has a cross, the tile of the first changes between black and white.
tags: {kind: unusual}
matrix:
- - - shape: square
      size: 0.4
      shading: black
      at: [0.3, 0.3]
    - shape: square
      size: 0.4
      shading: white
      at: [0.7, 0.3]
    - shape: square
      size: 0.4
      shading: white
      at: [0.3, 0.7]
    - shape: square
      size: 0.4
      shading: black
      at: [0.7, 0.7]
  - - shape: saltire
      size: 0.22
      at: [0.3, 0.3]
    - shape: saltire
      size: 0.22
      at: [0.7, 0.3]
    - {shape: square, size: 0.8}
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
      shading: white
      at: [0.3, 0.7]
    - shape: square
      size: 0.4
      shading: black
      at: [0.7, 0.7]
- - - shape: square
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
  - - shape: saltire
      size: 0.22
      at: [0.3, 0.7]
    - {shape: square, size: 0.8}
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
      shading: black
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
      shading: black
      at: [0.7, 0.3]
    - shape: square
      size: 0.4
      shading: black
      at: [0.3, 0.7]
    - shape: square
      size: 0.4
      shading: black
      at: [0.7, 0.7]
  - - shape: saltire
      size: 0.22
      at: [0.3, 0.3]
    - shape: saltire
      size: 0.22
      at: [0.7, 0.7]
    - {shape: square, size: 0.8}
  - '?'
options:
- - shape: square
    size: 0.4
    shading: black
    at: [0.3, 0.3]
  - shape: square
    size: 0.4
    shading: white
    at: [0.7, 0.3]
  - shape: square
    size: 0.4
    shading: black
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
    shading: black
    at: [0.7, 0.3]
  - shape: square
    size: 0.4
    shading: black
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
    shading: white
    at: [0.7, 0.3]
  - shape: square
    size: 0.4
    shading: black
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
    shading: white
    at: [0.7, 0.3]
  - shape: square
    size: 0.4
    shading: black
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
    shading: black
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
    shading: black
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
    shading: black
    at: [0.7, 0.3]
  - shape: square
    size: 0.4
    shading: black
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
    shading: white
    at: [0.7, 0.3]
  - shape: square
    size: 0.4
    shading: black
    at: [0.3, 0.7]
  - shape: square
    size: 0.4
    shading: black
    at: [0.7, 0.7]
answer: 5
