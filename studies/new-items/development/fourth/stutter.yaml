format: matrix-item/2
description: The first step drops immediate repeats from the row, and the second drops all remaining repeats.
tags: {kind: unusual}
matrix:
- - - shape: circle
      size: 0.13
      shading: grey
      at: [0.125, 0.5]
    - shape: circle
      size: 0.13
      shading: grey
      at: [0.275, 0.5]
    - shape: square
      size: 0.13
      shading: grey
      at: [0.425, 0.5]
    - shape: equilateral
      size: 0.13
      shading: grey
      at: [0.575, 0.5]
    - shape: equilateral
      size: 0.13
      shading: grey
      at: [0.725, 0.5]
    - shape: square
      size: 0.13
      shading: grey
      at: [0.875, 0.5]
  - - shape: circle
      size: 0.13
      shading: grey
      at: [0.275, 0.5]
    - shape: square
      size: 0.13
      shading: grey
      at: [0.425, 0.5]
    - shape: equilateral
      size: 0.13
      shading: grey
      at: [0.575, 0.5]
    - shape: square
      size: 0.13
      shading: grey
      at: [0.725, 0.5]
  - - shape: circle
      size: 0.13
      shading: grey
      at: [0.35, 0.5]
    - shape: square
      size: 0.13
      shading: grey
      at: [0.5, 0.5]
    - shape: equilateral
      size: 0.13
      shading: grey
      at: [0.65, 0.5]
- - - shape: star
      size: 0.13
      shading: grey
      at: [0.125, 0.5]
    - shape: heart
      size: 0.13
      shading: grey
      at: [0.275, 0.5]
    - shape: heart
      size: 0.13
      shading: grey
      at: [0.425, 0.5]
    - shape: star
      size: 0.13
      shading: grey
      at: [0.575, 0.5]
    - shape: diamond
      size: 0.13
      shading: grey
      at: [0.725, 0.5]
    - shape: diamond
      size: 0.13
      shading: grey
      at: [0.875, 0.5]
  - - shape: star
      size: 0.13
      shading: grey
      at: [0.275, 0.5]
    - shape: heart
      size: 0.13
      shading: grey
      at: [0.425, 0.5]
    - shape: star
      size: 0.13
      shading: grey
      at: [0.575, 0.5]
    - shape: diamond
      size: 0.13
      shading: grey
      at: [0.725, 0.5]
  - - shape: star
      size: 0.13
      shading: grey
      at: [0.35, 0.5]
    - shape: heart
      size: 0.13
      shading: grey
      at: [0.5, 0.5]
    - shape: diamond
      size: 0.13
      shading: grey
      at: [0.65, 0.5]
- - - shape: equilateral
      size: 0.13
      shading: grey
      at: [0.125, 0.5]
    - shape: equilateral
      size: 0.13
      shading: grey
      at: [0.275, 0.5]
    - shape: circle
      size: 0.13
      shading: grey
      at: [0.425, 0.5]
    - shape: equilateral
      size: 0.13
      shading: grey
      at: [0.575, 0.5]
    - shape: cross
      size: 0.13
      shading: grey
      at: [0.725, 0.5]
    - shape: cross
      size: 0.13
      shading: grey
      at: [0.875, 0.5]
  - - shape: equilateral
      size: 0.13
      shading: grey
      at: [0.275, 0.5]
    - shape: circle
      size: 0.13
      shading: grey
      at: [0.425, 0.5]
    - shape: equilateral
      size: 0.13
      shading: grey
      at: [0.575, 0.5]
    - shape: cross
      size: 0.13
      shading: grey
      at: [0.725, 0.5]
  - '?'
options:
- - shape: circle
    size: 0.13
    shading: grey
    at: [0.35, 0.5]
  - shape: equilateral
    size: 0.13
    shading: grey
    at: [0.5, 0.5]
  - shape: cross
    size: 0.13
    shading: grey
    at: [0.65, 0.5]
- - shape: equilateral
    size: 0.13
    shading: grey
    at: [0.35, 0.5]
  - shape: circle
    size: 0.13
    shading: grey
    at: [0.5, 0.5]
  - shape: cross
    size: 0.13
    shading: grey
    at: [0.65, 0.5]
- - shape: equilateral
    size: 0.13
    shading: grey
    at: [0.35, 0.5]
  - shape: cross
    size: 0.13
    shading: grey
    at: [0.5, 0.5]
  - shape: circle
    size: 0.13
    shading: grey
    at: [0.65, 0.5]
- - shape: cross
    size: 0.13
    shading: grey
    at: [0.35, 0.5]
  - shape: circle
    size: 0.13
    shading: grey
    at: [0.5, 0.5]
  - shape: equilateral
    size: 0.13
    shading: grey
    at: [0.65, 0.5]
- - shape: cross
    size: 0.13
    shading: grey
    at: [0.35, 0.5]
  - shape: equilateral
    size: 0.13
    shading: grey
    at: [0.5, 0.5]
  - shape: circle
    size: 0.13
    shading: grey
    at: [0.65, 0.5]
- - shape: circle
    size: 0.13
    shading: grey
    at: [0.35, 0.5]
  - shape: cross
    size: 0.13
    shading: grey
    at: [0.5, 0.5]
  - shape: equilateral
    size: 0.13
    shading: grey
    at: [0.65, 0.5]
answer: 2
