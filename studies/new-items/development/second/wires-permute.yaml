format: matrix-item/2
description: The wires of the middle cell carry the three shapes from top places to bottom places.
tags: {kind: unusual}
matrix:
- - - shape: circle
      size: 0.26
      shading: grey
      at: [0.2, 0.5]
    - shape: square
      size: 0.26
      shading: grey
      at: [0.5, 0.5]
    - shape: equilateral
      size: 0.26
      shading: grey
      at: [0.8, 0.5]
  - - ends:
      - [0.2, 0.15]
      - [0.5, 0.85]
    - ends:
      - [0.5, 0.15]
      - [0.2, 0.85]
    - ends:
      - [0.8, 0.15]
      - [0.8, 0.85]
  - - shape: square
      size: 0.26
      shading: grey
      at: [0.2, 0.5]
    - shape: circle
      size: 0.26
      shading: grey
      at: [0.5, 0.5]
    - shape: equilateral
      size: 0.26
      shading: grey
      at: [0.8, 0.5]
- - - shape: heart
      size: 0.26
      shading: grey
      at: [0.2, 0.5]
    - shape: star
      size: 0.26
      shading: grey
      at: [0.5, 0.5]
    - shape: diamond
      size: 0.26
      shading: grey
      at: [0.8, 0.5]
  - - ends:
      - [0.2, 0.15]
      - [0.8, 0.85]
    - ends:
      - [0.5, 0.15]
      - [0.2, 0.85]
    - ends:
      - [0.8, 0.15]
      - [0.5, 0.85]
  - - shape: star
      size: 0.26
      shading: grey
      at: [0.2, 0.5]
    - shape: diamond
      size: 0.26
      shading: grey
      at: [0.5, 0.5]
    - shape: heart
      size: 0.26
      shading: grey
      at: [0.8, 0.5]
- - - shape: cross
      size: 0.26
      shading: grey
      at: [0.2, 0.5]
    - shape: circle
      size: 0.26
      shading: grey
      at: [0.5, 0.5]
    - shape: equilateral
      size: 0.26
      shading: grey
      at: [0.8, 0.5]
  - - ends:
      - [0.2, 0.15]
      - [0.5, 0.85]
    - ends:
      - [0.5, 0.15]
      - [0.8, 0.85]
    - ends:
      - [0.8, 0.15]
      - [0.2, 0.85]
  - '?'
options:
- - shape: circle
    size: 0.26
    shading: grey
    at: [0.2, 0.5]
  - shape: equilateral
    size: 0.26
    shading: grey
    at: [0.5, 0.5]
  - shape: cross
    size: 0.26
    shading: grey
    at: [0.8, 0.5]
- - shape: cross
    size: 0.26
    shading: grey
    at: [0.2, 0.5]
  - shape: circle
    size: 0.26
    shading: grey
    at: [0.5, 0.5]
  - shape: equilateral
    size: 0.26
    shading: grey
    at: [0.8, 0.5]
- - shape: equilateral
    size: 0.26
    shading: grey
    at: [0.2, 0.5]
  - shape: circle
    size: 0.26
    shading: grey
    at: [0.5, 0.5]
  - shape: cross
    size: 0.26
    shading: grey
    at: [0.8, 0.5]
- - shape: equilateral
    size: 0.26
    shading: grey
    at: [0.2, 0.5]
  - shape: cross
    size: 0.26
    shading: grey
    at: [0.5, 0.5]
  - shape: circle
    size: 0.26
    shading: grey
    at: [0.8, 0.5]
- - shape: cross
    size: 0.26
    shading: grey
    at: [0.2, 0.5]
  - shape: equilateral
    size: 0.26
    shading: grey
    at: [0.5, 0.5]
  - shape: circle
    size: 0.26
    shading: grey
    at: [0.8, 0.5]
- - shape: circle
    size: 0.26
    shading: grey
    at: [0.2, 0.5]
  - shape: cross
    size: 0.26
    shading: grey
    at: [0.5, 0.5]
  - shape: equilateral
    size: 0.26
    shading: grey
    at: [0.8, 0.5]
answer: 4
