format: matrix-item/2
description: Down each column, parts that occur twice cancel and the rest remain.
tags: {kind: classic}
matrix:
- - - {shape: circle, size: 0.84}
    - {shape: diamond, size: 0.56}
    - shape: circle
      size: 0.14
      shading: black
      at: [0.5, 0.5]
  - - {shape: circle, size: 0.84}
    - ends:
      - [0.1, 0.5]
      - [0.9, 0.5]
  - - {shape: diamond, size: 0.56}
    - {shape: saltire, size: 0.5}
    - ends:
      - [0.1, 0.5]
      - [0.9, 0.5]
- - - {shape: diamond, size: 0.56}
    - {shape: saltire, size: 0.5}
  - - {shape: circle, size: 0.84}
    - {shape: diamond, size: 0.56}
    - shape: circle
      size: 0.14
      shading: black
      at: [0.5, 0.5]
  - - {shape: circle, size: 0.84}
    - {shape: saltire, size: 0.5}
    - shape: circle
      size: 0.14
      shading: black
      at: [0.5, 0.5]
- - - {shape: circle, size: 0.84}
    - {shape: saltire, size: 0.5}
    - shape: circle
      size: 0.14
      shading: black
      at: [0.5, 0.5]
  - - {shape: diamond, size: 0.56}
    - shape: circle
      size: 0.14
      shading: black
      at: [0.5, 0.5]
    - ends:
      - [0.1, 0.5]
      - [0.9, 0.5]
  - '?'
options:
- - {shape: circle, size: 0.84}
  - {shape: diamond, size: 0.56}
  - ends:
    - [0.1, 0.5]
    - [0.9, 0.5]
- - {shape: circle, size: 0.84}
  - {shape: diamond, size: 0.56}
  - shape: circle
    size: 0.14
    shading: black
    at: [0.5, 0.5]
- - {shape: circle, size: 0.84}
  - {shape: diamond, size: 0.56}
  - shape: circle
    size: 0.14
    shading: black
    at: [0.5, 0.5]
  - ends:
    - [0.1, 0.5]
    - [0.9, 0.5]
- - {shape: circle, size: 0.84}
  - {shape: diamond, size: 0.56}
  - {shape: saltire, size: 0.5}
- - {shape: circle, size: 0.84}
  - {shape: diamond, size: 0.56}
  - {shape: saltire, size: 0.5}
  - ends:
    - [0.1, 0.5]
    - [0.9, 0.5]
- - {shape: circle, size: 0.84}
  - {shape: diamond, size: 0.56}
- - {shape: circle, size: 0.84}
  - {shape: diamond, size: 0.56}
  - {shape: saltire, size: 0.5}
  - shape: circle
    size: 0.14
    shading: black
    at: [0.5, 0.5]
- - {shape: circle, size: 0.84}
  - {shape: diamond, size: 0.56}
  - {shape: saltire, size: 0.5}
  - shape: circle
    size: 0.14
    shading: black
    at: [0.5, 0.5]
  - ends:
    - [0.1, 0.5]
    - [0.9, 0.5]
answer: 3
