format: matrix-item/2
description: The second set of beads is subtracted.
tags: {kind: classic}
matrix:
- - - shape: circle
      size: 0.16
      at: [0.5, 0.17]
      shading: black
    - shape: circle
      size: 0.16
      at: [0.733, 0.267]
      shading: black
    - shape: circle
      size: 0.16
      at: [0.83, 0.5]
      shading: black
    - shape: circle
      size: 0.16
      at: [0.733, 0.733]
      shading: white
    - shape: circle
      size: 0.16
      at: [0.5, 0.83]
      shading: black
    - shape: circle
      size: 0.16
      at: [0.267, 0.733]
      shading: black
    - shape: circle
      size: 0.16
      at: [0.17, 0.5]
      shading: white
    - shape: circle
      size: 0.16
      at: [0.267, 0.267]
      shading: white
  - - shape: circle
      size: 0.16
      at: [0.5, 0.17]
      shading: white
    - shape: circle
      size: 0.16
      at: [0.733, 0.267]
      shading: black
    - shape: circle
      size: 0.16
      at: [0.83, 0.5]
      shading: white
    - shape: circle
      size: 0.16
      at: [0.733, 0.733]
      shading: white
    - shape: circle
      size: 0.16
      at: [0.5, 0.83]
      shading: black
    - shape: circle
      size: 0.16
      at: [0.267, 0.733]
      shading: white
    - shape: circle
      size: 0.16
      at: [0.17, 0.5]
      shading: white
    - shape: circle
      size: 0.16
      at: [0.267, 0.267]
      shading: white
  - - shape: circle
      size: 0.16
      at: [0.5, 0.17]
      shading: black
    - shape: circle
      size: 0.16
      at: [0.733, 0.267]
      shading: white
    - shape: circle
      size: 0.16
      at: [0.83, 0.5]
      shading: black
    - shape: circle
      size: 0.16
      at: [0.733, 0.733]
      shading: white
    - shape: circle
      size: 0.16
      at: [0.5, 0.83]
      shading: white
    - shape: circle
      size: 0.16
      at: [0.267, 0.733]
      shading: black
    - shape: circle
      size: 0.16
      at: [0.17, 0.5]
      shading: white
    - shape: circle
      size: 0.16
      at: [0.267, 0.267]
      shading: white
- - - shape: circle
      size: 0.16
      at: [0.5, 0.17]
      shading: white
    - shape: circle
      size: 0.16
      at: [0.733, 0.267]
      shading: white
    - shape: circle
      size: 0.16
      at: [0.83, 0.5]
      shading: black
    - shape: circle
      size: 0.16
      at: [0.733, 0.733]
      shading: black
    - shape: circle
      size: 0.16
      at: [0.5, 0.83]
      shading: white
    - shape: circle
      size: 0.16
      at: [0.267, 0.733]
      shading: black
    - shape: circle
      size: 0.16
      at: [0.17, 0.5]
      shading: black
    - shape: circle
      size: 0.16
      at: [0.267, 0.267]
      shading: black
  - - shape: circle
      size: 0.16
      at: [0.5, 0.17]
      shading: white
    - shape: circle
      size: 0.16
      at: [0.733, 0.267]
      shading: white
    - shape: circle
      size: 0.16
      at: [0.83, 0.5]
      shading: black
    - shape: circle
      size: 0.16
      at: [0.733, 0.733]
      shading: white
    - shape: circle
      size: 0.16
      at: [0.5, 0.83]
      shading: white
    - shape: circle
      size: 0.16
      at: [0.267, 0.733]
      shading: white
    - shape: circle
      size: 0.16
      at: [0.17, 0.5]
      shading: black
    - shape: circle
      size: 0.16
      at: [0.267, 0.267]
      shading: black
  - - shape: circle
      size: 0.16
      at: [0.5, 0.17]
      shading: white
    - shape: circle
      size: 0.16
      at: [0.733, 0.267]
      shading: white
    - shape: circle
      size: 0.16
      at: [0.83, 0.5]
      shading: white
    - shape: circle
      size: 0.16
      at: [0.733, 0.733]
      shading: black
    - shape: circle
      size: 0.16
      at: [0.5, 0.83]
      shading: white
    - shape: circle
      size: 0.16
      at: [0.267, 0.733]
      shading: black
    - shape: circle
      size: 0.16
      at: [0.17, 0.5]
      shading: white
    - shape: circle
      size: 0.16
      at: [0.267, 0.267]
      shading: white
- - - shape: circle
      size: 0.16
      at: [0.5, 0.17]
      shading: black
    - shape: circle
      size: 0.16
      at: [0.733, 0.267]
      shading: black
    - shape: circle
      size: 0.16
      at: [0.83, 0.5]
      shading: white
    - shape: circle
      size: 0.16
      at: [0.733, 0.733]
      shading: black
    - shape: circle
      size: 0.16
      at: [0.5, 0.83]
      shading: black
    - shape: circle
      size: 0.16
      at: [0.267, 0.733]
      shading: white
    - shape: circle
      size: 0.16
      at: [0.17, 0.5]
      shading: black
    - shape: circle
      size: 0.16
      at: [0.267, 0.267]
      shading: black
  - - shape: circle
      size: 0.16
      at: [0.5, 0.17]
      shading: black
    - shape: circle
      size: 0.16
      at: [0.733, 0.267]
      shading: white
    - shape: circle
      size: 0.16
      at: [0.83, 0.5]
      shading: white
    - shape: circle
      size: 0.16
      at: [0.733, 0.733]
      shading: black
    - shape: circle
      size: 0.16
      at: [0.5, 0.83]
      shading: white
    - shape: circle
      size: 0.16
      at: [0.267, 0.733]
      shading: white
    - shape: circle
      size: 0.16
      at: [0.17, 0.5]
      shading: white
    - shape: circle
      size: 0.16
      at: [0.267, 0.267]
      shading: white
  - '?'
options:
- - shape: circle
    size: 0.16
    at: [0.5, 0.17]
    shading: white
  - shape: circle
    size: 0.16
    at: [0.733, 0.267]
    shading: black
  - shape: circle
    size: 0.16
    at: [0.83, 0.5]
    shading: white
  - shape: circle
    size: 0.16
    at: [0.733, 0.733]
    shading: black
  - shape: circle
    size: 0.16
    at: [0.5, 0.83]
    shading: white
  - shape: circle
    size: 0.16
    at: [0.267, 0.733]
    shading: white
  - shape: circle
    size: 0.16
    at: [0.17, 0.5]
    shading: black
  - shape: circle
    size: 0.16
    at: [0.267, 0.267]
    shading: black
- - shape: circle
    size: 0.16
    at: [0.5, 0.17]
    shading: white
  - shape: circle
    size: 0.16
    at: [0.733, 0.267]
    shading: black
  - shape: circle
    size: 0.16
    at: [0.83, 0.5]
    shading: white
  - shape: circle
    size: 0.16
    at: [0.733, 0.733]
    shading: white
  - shape: circle
    size: 0.16
    at: [0.5, 0.83]
    shading: white
  - shape: circle
    size: 0.16
    at: [0.267, 0.733]
    shading: white
  - shape: circle
    size: 0.16
    at: [0.17, 0.5]
    shading: black
  - shape: circle
    size: 0.16
    at: [0.267, 0.267]
    shading: black
- - shape: circle
    size: 0.16
    at: [0.5, 0.17]
    shading: white
  - shape: circle
    size: 0.16
    at: [0.733, 0.267]
    shading: black
  - shape: circle
    size: 0.16
    at: [0.83, 0.5]
    shading: white
  - shape: circle
    size: 0.16
    at: [0.733, 0.733]
    shading: black
  - shape: circle
    size: 0.16
    at: [0.5, 0.83]
    shading: white
  - shape: circle
    size: 0.16
    at: [0.267, 0.733]
    shading: white
  - shape: circle
    size: 0.16
    at: [0.17, 0.5]
    shading: white
  - shape: circle
    size: 0.16
    at: [0.267, 0.267]
    shading: black
- - shape: circle
    size: 0.16
    at: [0.5, 0.17]
    shading: white
  - shape: circle
    size: 0.16
    at: [0.733, 0.267]
    shading: black
  - shape: circle
    size: 0.16
    at: [0.83, 0.5]
    shading: white
  - shape: circle
    size: 0.16
    at: [0.733, 0.733]
    shading: black
  - shape: circle
    size: 0.16
    at: [0.5, 0.83]
    shading: black
  - shape: circle
    size: 0.16
    at: [0.267, 0.733]
    shading: white
  - shape: circle
    size: 0.16
    at: [0.17, 0.5]
    shading: black
  - shape: circle
    size: 0.16
    at: [0.267, 0.267]
    shading: black
- - shape: circle
    size: 0.16
    at: [0.5, 0.17]
    shading: white
  - shape: circle
    size: 0.16
    at: [0.733, 0.267]
    shading: black
  - shape: circle
    size: 0.16
    at: [0.83, 0.5]
    shading: white
  - shape: circle
    size: 0.16
    at: [0.733, 0.733]
    shading: black
  - shape: circle
    size: 0.16
    at: [0.5, 0.83]
    shading: black
  - shape: circle
    size: 0.16
    at: [0.267, 0.733]
    shading: white
  - shape: circle
    size: 0.16
    at: [0.17, 0.5]
    shading: white
  - shape: circle
    size: 0.16
    at: [0.267, 0.267]
    shading: black
- - shape: circle
    size: 0.16
    at: [0.5, 0.17]
    shading: white
  - shape: circle
    size: 0.16
    at: [0.733, 0.267]
    shading: black
  - shape: circle
    size: 0.16
    at: [0.83, 0.5]
    shading: white
  - shape: circle
    size: 0.16
    at: [0.733, 0.733]
    shading: white
  - shape: circle
    size: 0.16
    at: [0.5, 0.83]
    shading: black
  - shape: circle
    size: 0.16
    at: [0.267, 0.733]
    shading: white
  - shape: circle
    size: 0.16
    at: [0.17, 0.5]
    shading: white
  - shape: circle
    size: 0.16
    at: [0.267, 0.267]
    shading: black
- - shape: circle
    size: 0.16
    at: [0.5, 0.17]
    shading: white
  - shape: circle
    size: 0.16
    at: [0.733, 0.267]
    shading: black
  - shape: circle
    size: 0.16
    at: [0.83, 0.5]
    shading: white
  - shape: circle
    size: 0.16
    at: [0.733, 0.733]
    shading: white
  - shape: circle
    size: 0.16
    at: [0.5, 0.83]
    shading: black
  - shape: circle
    size: 0.16
    at: [0.267, 0.733]
    shading: white
  - shape: circle
    size: 0.16
    at: [0.17, 0.5]
    shading: black
  - shape: circle
    size: 0.16
    at: [0.267, 0.267]
    shading: black
- - shape: circle
    size: 0.16
    at: [0.5, 0.17]
    shading: white
  - shape: circle
    size: 0.16
    at: [0.733, 0.267]
    shading: black
  - shape: circle
    size: 0.16
    at: [0.83, 0.5]
    shading: white
  - shape: circle
    size: 0.16
    at: [0.733, 0.733]
    shading: white
  - shape: circle
    size: 0.16
    at: [0.5, 0.83]
    shading: white
  - shape: circle
    size: 0.16
    at: [0.267, 0.733]
    shading: white
  - shape: circle
    size: 0.16
    at: [0.17, 0.5]
    shading: white
  - shape: circle
    size: 0.16
    at: [0.267, 0.267]
    shading: black
answer: 7
