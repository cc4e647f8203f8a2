format: matrix-item/2
description: The third is the only shape that the first two share.
tags: {kind: unusual}
matrix:
- - - shape: circle
      size: 0.25
      at: [0.2, 0.5]
      shading: grey
    - shape: heart
      size: 0.25
      at: [0.5, 0.5]
      shading: grey
    - shape: star
      size: 0.25
      at: [0.8, 0.5]
      shading: grey
  - - shape: equilateral
      size: 0.25
      at: [0.2, 0.5]
      shading: grey
    - shape: cross
      size: 0.25
      at: [0.5, 0.5]
      shading: grey
    - shape: circle
      size: 0.25
      at: [0.8, 0.5]
      shading: grey
  - - shape: circle
      size: 0.25
      at: [0.5, 0.5]
      shading: grey
- - - shape: square
      size: 0.25
      at: [0.2, 0.5]
      shading: grey
    - shape: crescent
      size: 0.25
      at: [0.5, 0.5]
      shading: grey
    - shape: equilateral
      size: 0.25
      at: [0.8, 0.5]
      shading: grey
  - - shape: crescent
      size: 0.25
      at: [0.2, 0.5]
      shading: grey
    - shape: star
      size: 0.25
      at: [0.5, 0.5]
      shading: grey
    - shape: diamond
      size: 0.25
      at: [0.8, 0.5]
      shading: grey
  - - shape: crescent
      size: 0.25
      at: [0.5, 0.5]
      shading: grey
- - - shape: cross
      size: 0.25
      at: [0.2, 0.5]
      shading: grey
    - shape: pentagon
      size: 0.25
      at: [0.5, 0.5]
      shading: grey
    - shape: heart
      size: 0.25
      at: [0.8, 0.5]
      shading: grey
  - - shape: circle
      size: 0.25
      at: [0.2, 0.5]
      shading: grey
    - shape: square
      size: 0.25
      at: [0.5, 0.5]
      shading: grey
    - shape: heart
      size: 0.25
      at: [0.8, 0.5]
      shading: grey
  - '?'
options:
- - shape: heart
    size: 0.25
    at: [0.5, 0.5]
    shading: grey
- - shape: square
    size: 0.25
    at: [0.5, 0.5]
    shading: grey
- - shape: star
    size: 0.25
    at: [0.5, 0.5]
    shading: grey
- - shape: pentagon
    size: 0.25
    at: [0.5, 0.5]
    shading: grey
- - shape: cross
    size: 0.25
    at: [0.5, 0.5]
    shading: grey
- - shape: circle
    size: 0.25
    at: [0.5, 0.5]
    shading: grey
answer: 1
