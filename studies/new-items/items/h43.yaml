format: matrix-item/2
description: Beads are binary digits counting up.
tags: {kind: unusual}
matrix:
- - - shape: circle
      size: 0.19
      at: [0.17, 0.5]
      shading: white
    - shape: circle
      size: 0.19
      at: [0.39, 0.5]
      shading: white
    - shape: circle
      size: 0.19
      at: [0.61, 0.5]
      shading: white
    - shape: circle
      size: 0.19
      at: [0.83, 0.5]
      shading: black
  - - shape: circle
      size: 0.19
      at: [0.17, 0.5]
      shading: white
    - shape: circle
      size: 0.19
      at: [0.39, 0.5]
      shading: white
    - shape: circle
      size: 0.19
      at: [0.61, 0.5]
      shading: black
    - shape: circle
      size: 0.19
      at: [0.83, 0.5]
      shading: white
  - - shape: circle
      size: 0.19
      at: [0.17, 0.5]
      shading: white
    - shape: circle
      size: 0.19
      at: [0.39, 0.5]
      shading: white
    - shape: circle
      size: 0.19
      at: [0.61, 0.5]
      shading: black
    - shape: circle
      size: 0.19
      at: [0.83, 0.5]
      shading: black
- - - shape: circle
      size: 0.19
      at: [0.17, 0.5]
      shading: white
    - shape: circle
      size: 0.19
      at: [0.39, 0.5]
      shading: black
    - shape: circle
      size: 0.19
      at: [0.61, 0.5]
      shading: white
    - shape: circle
      size: 0.19
      at: [0.83, 0.5]
      shading: white
  - - shape: circle
      size: 0.19
      at: [0.17, 0.5]
      shading: white
    - shape: circle
      size: 0.19
      at: [0.39, 0.5]
      shading: black
    - shape: circle
      size: 0.19
      at: [0.61, 0.5]
      shading: white
    - shape: circle
      size: 0.19
      at: [0.83, 0.5]
      shading: black
  - - shape: circle
      size: 0.19
      at: [0.17, 0.5]
      shading: white
    - shape: circle
      size: 0.19
      at: [0.39, 0.5]
      shading: black
    - shape: circle
      size: 0.19
      at: [0.61, 0.5]
      shading: black
    - shape: circle
      size: 0.19
      at: [0.83, 0.5]
      shading: white
- - - shape: circle
      size: 0.19
      at: [0.17, 0.5]
      shading: white
    - shape: circle
      size: 0.19
      at: [0.39, 0.5]
      shading: black
    - shape: circle
      size: 0.19
      at: [0.61, 0.5]
      shading: black
    - shape: circle
      size: 0.19
      at: [0.83, 0.5]
      shading: black
  - - shape: circle
      size: 0.19
      at: [0.17, 0.5]
      shading: black
    - shape: circle
      size: 0.19
      at: [0.39, 0.5]
      shading: white
    - shape: circle
      size: 0.19
      at: [0.61, 0.5]
      shading: white
    - shape: circle
      size: 0.19
      at: [0.83, 0.5]
      shading: white
  - '?'
options:
- - shape: circle
    size: 0.19
    at: [0.17, 0.5]
    shading: black
  - shape: circle
    size: 0.19
    at: [0.39, 0.5]
    shading: white
  - shape: circle
    size: 0.19
    at: [0.61, 0.5]
    shading: black
  - shape: circle
    size: 0.19
    at: [0.83, 0.5]
    shading: black
- - shape: circle
    size: 0.19
    at: [0.17, 0.5]
    shading: black
  - shape: circle
    size: 0.19
    at: [0.39, 0.5]
    shading: white
  - shape: circle
    size: 0.19
    at: [0.61, 0.5]
    shading: black
  - shape: circle
    size: 0.19
    at: [0.83, 0.5]
    shading: white
- - shape: circle
    size: 0.19
    at: [0.17, 0.5]
    shading: black
  - shape: circle
    size: 0.19
    at: [0.39, 0.5]
    shading: black
  - shape: circle
    size: 0.19
    at: [0.61, 0.5]
    shading: white
  - shape: circle
    size: 0.19
    at: [0.83, 0.5]
    shading: black
- - shape: circle
    size: 0.19
    at: [0.17, 0.5]
    shading: black
  - shape: circle
    size: 0.19
    at: [0.39, 0.5]
    shading: black
  - shape: circle
    size: 0.19
    at: [0.61, 0.5]
    shading: black
  - shape: circle
    size: 0.19
    at: [0.83, 0.5]
    shading: white
- - shape: circle
    size: 0.19
    at: [0.17, 0.5]
    shading: black
  - shape: circle
    size: 0.19
    at: [0.39, 0.5]
    shading: black
  - shape: circle
    size: 0.19
    at: [0.61, 0.5]
    shading: white
  - shape: circle
    size: 0.19
    at: [0.83, 0.5]
    shading: white
- - shape: circle
    size: 0.19
    at: [0.17, 0.5]
    shading: black
  - shape: circle
    size: 0.19
    at: [0.39, 0.5]
    shading: white
  - shape: circle
    size: 0.19
    at: [0.61, 0.5]
    shading: white
  - shape: circle
    size: 0.19
    at: [0.83, 0.5]
    shading: black
- - shape: circle
    size: 0.19
    at: [0.17, 0.5]
    shading: black
  - shape: circle
    size: 0.19
    at: [0.39, 0.5]
    shading: black
  - shape: circle
    size: 0.19
    at: [0.61, 0.5]
    shading: black
  - shape: circle
    size: 0.19
    at: [0.83, 0.5]
    shading: black
- - shape: circle
    size: 0.19
    at: [0.17, 0.5]
    shading: black
  - shape: circle
    size: 0.19
    at: [0.39, 0.5]
    shading: white
  - shape: circle
    size: 0.19
    at: [0.61, 0.5]
    shading: white
  - shape: circle
    size: 0.19
    at: [0.83, 0.5]
    shading: white
answer: 6
