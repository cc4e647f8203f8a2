format: matrix-item/2
description: In reading order each domino begins with the number that ended the one before.
tags: {kind: unusual}
backdrop:
- shape: square
  size: 0.44
  at: [0.28, 0.5]
- shape: square
  size: 0.44
  at: [0.72, 0.5]
matrix:
- - - shape: circle
      size: 0.08
      shading: black
      at: [0.16, 0.38]
    - shape: circle
      size: 0.08
      shading: black
      at: [0.4, 0.62]
    - shape: circle
      size: 0.08
      shading: black
      at: [0.6, 0.38]
    - shape: circle
      size: 0.08
      shading: black
      at: [0.84, 0.38]
    - shape: circle
      size: 0.08
      shading: black
      at: [0.72, 0.5]
    - shape: circle
      size: 0.08
      shading: black
      at: [0.6, 0.62]
    - shape: circle
      size: 0.08
      shading: black
      at: [0.84, 0.62]
  - - shape: circle
      size: 0.08
      shading: black
      at: [0.16, 0.38]
    - shape: circle
      size: 0.08
      shading: black
      at: [0.4, 0.38]
    - shape: circle
      size: 0.08
      shading: black
      at: [0.28, 0.5]
    - shape: circle
      size: 0.08
      shading: black
      at: [0.16, 0.62]
    - shape: circle
      size: 0.08
      shading: black
      at: [0.4, 0.62]
    - shape: circle
      size: 0.08
      shading: black
      at: [0.72, 0.5]
  - - shape: circle
      size: 0.08
      shading: black
      at: [0.28, 0.5]
    - shape: circle
      size: 0.08
      shading: black
      at: [0.6, 0.38]
    - shape: circle
      size: 0.08
      shading: black
      at: [0.84, 0.38]
    - shape: circle
      size: 0.08
      shading: black
      at: [0.6, 0.62]
    - shape: circle
      size: 0.08
      shading: black
      at: [0.84, 0.62]
- - - shape: circle
      size: 0.08
      shading: black
      at: [0.16, 0.38]
    - shape: circle
      size: 0.08
      shading: black
      at: [0.4, 0.38]
    - shape: circle
      size: 0.08
      shading: black
      at: [0.16, 0.62]
    - shape: circle
      size: 0.08
      shading: black
      at: [0.4, 0.62]
    - shape: circle
      size: 0.08
      shading: black
      at: [0.6, 0.38]
    - shape: circle
      size: 0.08
      shading: black
      at: [0.84, 0.38]
    - shape: circle
      size: 0.08
      shading: black
      at: [0.6, 0.5]
    - shape: circle
      size: 0.08
      shading: black
      at: [0.84, 0.5]
    - shape: circle
      size: 0.08
      shading: black
      at: [0.6, 0.62]
    - shape: circle
      size: 0.08
      shading: black
      at: [0.84, 0.62]
  - '?'
  - - shape: circle
      size: 0.08
      shading: black
      at: [0.16, 0.38]
    - shape: circle
      size: 0.08
      shading: black
      at: [0.28, 0.5]
    - shape: circle
      size: 0.08
      shading: black
      at: [0.4, 0.62]
    - shape: circle
      size: 0.08
      shading: black
      at: [0.6, 0.38]
    - shape: circle
      size: 0.08
      shading: black
      at: [0.84, 0.38]
    - shape: circle
      size: 0.08
      shading: black
      at: [0.72, 0.5]
    - shape: circle
      size: 0.08
      shading: black
      at: [0.6, 0.62]
    - shape: circle
      size: 0.08
      shading: black
      at: [0.84, 0.62]
- - - shape: circle
      size: 0.08
      shading: black
      at: [0.16, 0.38]
    - shape: circle
      size: 0.08
      shading: black
      at: [0.4, 0.38]
    - shape: circle
      size: 0.08
      shading: black
      at: [0.28, 0.5]
    - shape: circle
      size: 0.08
      shading: black
      at: [0.16, 0.62]
    - shape: circle
      size: 0.08
      shading: black
      at: [0.4, 0.62]
    - shape: circle
      size: 0.08
      shading: black
      at: [0.6, 0.38]
    - shape: circle
      size: 0.08
      shading: black
      at: [0.84, 0.62]
  - - shape: circle
      size: 0.08
      shading: black
      at: [0.16, 0.38]
    - shape: circle
      size: 0.08
      shading: black
      at: [0.4, 0.62]
    - shape: circle
      size: 0.08
      shading: black
      at: [0.6, 0.38]
    - shape: circle
      size: 0.08
      shading: black
      at: [0.84, 0.38]
    - shape: circle
      size: 0.08
      shading: black
      at: [0.6, 0.62]
    - shape: circle
      size: 0.08
      shading: black
      at: [0.84, 0.62]
  - - shape: circle
      size: 0.08
      shading: black
      at: [0.16, 0.38]
    - shape: circle
      size: 0.08
      shading: black
      at: [0.4, 0.38]
    - shape: circle
      size: 0.08
      shading: black
      at: [0.16, 0.62]
    - shape: circle
      size: 0.08
      shading: black
      at: [0.4, 0.62]
    - shape: circle
      size: 0.08
      shading: black
      at: [0.72, 0.5]
options:
- - shape: circle
    size: 0.08
    shading: black
    at: [0.16, 0.38]
  - shape: circle
    size: 0.08
    shading: black
    at: [0.28, 0.5]
  - shape: circle
    size: 0.08
    shading: black
    at: [0.4, 0.62]
  - shape: circle
    size: 0.08
    shading: black
    at: [0.6, 0.38]
  - shape: circle
    size: 0.08
    shading: black
    at: [0.72, 0.5]
  - shape: circle
    size: 0.08
    shading: black
    at: [0.84, 0.62]
- - shape: circle
    size: 0.08
    shading: black
    at: [0.16, 0.38]
  - shape: circle
    size: 0.08
    shading: black
    at: [0.4, 0.38]
  - shape: circle
    size: 0.08
    shading: black
    at: [0.16, 0.62]
  - shape: circle
    size: 0.08
    shading: black
    at: [0.4, 0.62]
  - shape: circle
    size: 0.08
    shading: black
    at: [0.6, 0.38]
  - shape: circle
    size: 0.08
    shading: black
    at: [0.72, 0.5]
  - shape: circle
    size: 0.08
    shading: black
    at: [0.84, 0.62]
- - shape: circle
    size: 0.08
    shading: black
    at: [0.16, 0.38]
  - shape: circle
    size: 0.08
    shading: black
    at: [0.4, 0.38]
  - shape: circle
    size: 0.08
    shading: black
    at: [0.16, 0.5]
  - shape: circle
    size: 0.08
    shading: black
    at: [0.4, 0.5]
  - shape: circle
    size: 0.08
    shading: black
    at: [0.16, 0.62]
  - shape: circle
    size: 0.08
    shading: black
    at: [0.4, 0.62]
  - shape: circle
    size: 0.08
    shading: black
    at: [0.6, 0.38]
  - shape: circle
    size: 0.08
    shading: black
    at: [0.72, 0.5]
  - shape: circle
    size: 0.08
    shading: black
    at: [0.84, 0.62]
- - shape: circle
    size: 0.08
    shading: black
    at: [0.16, 0.38]
  - shape: circle
    size: 0.08
    shading: black
    at: [0.4, 0.38]
  - shape: circle
    size: 0.08
    shading: black
    at: [0.16, 0.62]
  - shape: circle
    size: 0.08
    shading: black
    at: [0.4, 0.62]
  - shape: circle
    size: 0.08
    shading: black
    at: [0.72, 0.5]
- - shape: circle
    size: 0.08
    shading: black
    at: [0.16, 0.38]
  - shape: circle
    size: 0.08
    shading: black
    at: [0.28, 0.5]
  - shape: circle
    size: 0.08
    shading: black
    at: [0.4, 0.62]
  - shape: circle
    size: 0.08
    shading: black
    at: [0.72, 0.5]
- - shape: circle
    size: 0.08
    shading: black
    at: [0.16, 0.38]
  - shape: circle
    size: 0.08
    shading: black
    at: [0.4, 0.38]
  - shape: circle
    size: 0.08
    shading: black
    at: [0.16, 0.5]
  - shape: circle
    size: 0.08
    shading: black
    at: [0.4, 0.5]
  - shape: circle
    size: 0.08
    shading: black
    at: [0.16, 0.62]
  - shape: circle
    size: 0.08
    shading: black
    at: [0.4, 0.62]
  - shape: circle
    size: 0.08
    shading: black
    at: [0.72, 0.5]
answer: 3
