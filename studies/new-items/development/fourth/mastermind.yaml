format: matrix-item/2
description: A peg is black where the two rows have the same shape in that place, and white where they differ.
tags: {kind: unusual}
matrix:
- - - shape: circle
      size: 0.19
      shading: grey
      at: [0.17, 0.5]
    - shape: square
      size: 0.19
      shading: grey
      at: [0.39, 0.5]
    - shape: equilateral
      size: 0.19
      shading: grey
      at: [0.61, 0.5]
    - shape: heart
      size: 0.19
      shading: grey
      at: [0.83, 0.5]
  - - shape: circle
      size: 0.19
      shading: grey
      at: [0.17, 0.5]
    - shape: star
      size: 0.19
      shading: grey
      at: [0.39, 0.5]
    - shape: equilateral
      size: 0.19
      shading: grey
      at: [0.61, 0.5]
    - shape: diamond
      size: 0.19
      shading: grey
      at: [0.83, 0.5]
  - - shape: circle
      size: 0.15
      shading: black
      at: [0.17, 0.5]
    - shape: circle
      size: 0.15
      shading: white
      at: [0.39, 0.5]
    - shape: circle
      size: 0.15
      shading: black
      at: [0.61, 0.5]
    - shape: circle
      size: 0.15
      shading: white
      at: [0.83, 0.5]
- - - shape: heart
      size: 0.19
      shading: grey
      at: [0.17, 0.5]
    - shape: heart
      size: 0.19
      shading: grey
      at: [0.39, 0.5]
    - shape: circle
      size: 0.19
      shading: grey
      at: [0.61, 0.5]
    - shape: square
      size: 0.19
      shading: grey
      at: [0.83, 0.5]
  - - shape: equilateral
      size: 0.19
      shading: grey
      at: [0.17, 0.5]
    - shape: diamond
      size: 0.19
      shading: grey
      at: [0.39, 0.5]
    - shape: circle
      size: 0.19
      shading: grey
      at: [0.61, 0.5]
    - shape: square
      size: 0.19
      shading: grey
      at: [0.83, 0.5]
  - - shape: circle
      size: 0.15
      shading: white
      at: [0.17, 0.5]
    - shape: circle
      size: 0.15
      shading: white
      at: [0.39, 0.5]
    - shape: circle
      size: 0.15
      shading: black
      at: [0.61, 0.5]
    - shape: circle
      size: 0.15
      shading: black
      at: [0.83, 0.5]
- - - shape: star
      size: 0.19
      shading: grey
      at: [0.17, 0.5]
    - shape: equilateral
      size: 0.19
      shading: grey
      at: [0.39, 0.5]
    - shape: square
      size: 0.19
      shading: grey
      at: [0.61, 0.5]
    - shape: circle
      size: 0.19
      shading: grey
      at: [0.83, 0.5]
  - - shape: star
      size: 0.19
      shading: grey
      at: [0.17, 0.5]
    - shape: circle
      size: 0.19
      shading: grey
      at: [0.39, 0.5]
    - shape: heart
      size: 0.19
      shading: grey
      at: [0.61, 0.5]
    - shape: circle
      size: 0.19
      shading: grey
      at: [0.83, 0.5]
  - '?'
options:
- - shape: circle
    size: 0.15
    shading: black
    at: [0.17, 0.5]
  - shape: circle
    size: 0.15
    shading: black
    at: [0.39, 0.5]
  - shape: circle
    size: 0.15
    shading: white
    at: [0.61, 0.5]
  - shape: circle
    size: 0.15
    shading: black
    at: [0.83, 0.5]
- - shape: circle
    size: 0.15
    shading: black
    at: [0.17, 0.5]
  - shape: circle
    size: 0.15
    shading: white
    at: [0.39, 0.5]
  - shape: circle
    size: 0.15
    shading: black
    at: [0.61, 0.5]
  - shape: circle
    size: 0.15
    shading: black
    at: [0.83, 0.5]
- - shape: circle
    size: 0.15
    shading: black
    at: [0.17, 0.5]
  - shape: circle
    size: 0.15
    shading: white
    at: [0.39, 0.5]
  - shape: circle
    size: 0.15
    shading: white
    at: [0.61, 0.5]
  - shape: circle
    size: 0.15
    shading: black
    at: [0.83, 0.5]
- - shape: circle
    size: 0.15
    shading: white
    at: [0.17, 0.5]
  - shape: circle
    size: 0.15
    shading: black
    at: [0.39, 0.5]
  - shape: circle
    size: 0.15
    shading: black
    at: [0.61, 0.5]
  - shape: circle
    size: 0.15
    shading: black
    at: [0.83, 0.5]
- - shape: circle
    size: 0.15
    shading: black
    at: [0.17, 0.5]
  - shape: circle
    size: 0.15
    shading: black
    at: [0.39, 0.5]
  - shape: circle
    size: 0.15
    shading: black
    at: [0.61, 0.5]
  - shape: circle
    size: 0.15
    shading: black
    at: [0.83, 0.5]
- - shape: circle
    size: 0.15
    shading: white
    at: [0.17, 0.5]
  - shape: circle
    size: 0.15
    shading: white
    at: [0.39, 0.5]
  - shape: circle
    size: 0.15
    shading: white
    at: [0.61, 0.5]
  - shape: circle
    size: 0.15
    shading: black
    at: [0.83, 0.5]
- - shape: circle
    size: 0.15
    shading: white
    at: [0.17, 0.5]
  - shape: circle
    size: 0.15
    shading: black
    at: [0.39, 0.5]
  - shape: circle
    size: 0.15
    shading: white
    at: [0.61, 0.5]
  - shape: circle
    size: 0.15
    shading: black
    at: [0.83, 0.5]
- - shape: circle
    size: 0.15
    shading: white
    at: [0.17, 0.5]
  - shape: circle
    size: 0.15
    shading: white
    at: [0.39, 0.5]
  - shape: circle
    size: 0.15
    shading: black
    at: [0.61, 0.5]
  - shape: circle
    size: 0.15
    shading: black
    at: [0.83, 0.5]
answer: 3
