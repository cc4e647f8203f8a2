format: matrix-item/2
description: A pair is black when its two shapes are alike and white when they differ.
tags: {kind: unusual}
matrix:
- - - shape: circle
      size: 0.36
      shading: black
      at: [0.27, 0.5]
    - shape: circle
      size: 0.36
      shading: black
      at: [0.73, 0.5]
  - - shape: square
      size: 0.36
      shading: white
      at: [0.27, 0.5]
    - shape: equilateral
      size: 0.36
      shading: white
      at: [0.73, 0.5]
  - - shape: heart
      size: 0.36
      shading: white
      at: [0.27, 0.5]
    - shape: circle
      size: 0.36
      shading: white
      at: [0.73, 0.5]
- - - shape: equilateral
      size: 0.36
      shading: white
      at: [0.27, 0.5]
    - shape: diamond
      size: 0.36
      shading: white
      at: [0.73, 0.5]
  - - shape: square
      size: 0.36
      shading: black
      at: [0.27, 0.5]
    - shape: square
      size: 0.36
      shading: black
      at: [0.73, 0.5]
  - - shape: equilateral
      size: 0.36
      shading: black
      at: [0.27, 0.5]
    - shape: equilateral
      size: 0.36
      shading: black
      at: [0.73, 0.5]
- - - shape: star
      size: 0.36
      shading: white
      at: [0.27, 0.5]
    - shape: square
      size: 0.36
      shading: white
      at: [0.73, 0.5]
  - - shape: heart
      size: 0.36
      shading: black
      at: [0.27, 0.5]
    - shape: heart
      size: 0.36
      shading: black
      at: [0.73, 0.5]
  - '?'
options:
- - shape: circle
    size: 0.36
    shading: grey
    at: [0.27, 0.5]
  - shape: square
    size: 0.36
    shading: grey
    at: [0.73, 0.5]
- - shape: diamond
    size: 0.36
    shading: black
    at: [0.27, 0.5]
  - shape: circle
    size: 0.36
    shading: black
    at: [0.73, 0.5]
- - shape: diamond
    size: 0.36
    shading: white
    at: [0.27, 0.5]
  - shape: diamond
    size: 0.36
    shading: white
    at: [0.73, 0.5]
- - shape: cross
    size: 0.36
    shading: black
    at: [0.27, 0.5]
  - shape: equilateral
    size: 0.36
    shading: black
    at: [0.73, 0.5]
- - shape: star
    size: 0.36
    shading: white
    at: [0.27, 0.5]
  - shape: star
    size: 0.36
    shading: white
    at: [0.73, 0.5]
- - shape: diamond
    size: 0.36
    shading: black
    at: [0.27, 0.5]
  - shape: diamond
    size: 0.36
    shading: black
    at: [0.73, 0.5]
answer: 6
