format: matrix-item/2
description: Each pair begins with the shape that ended the one before, and each row ends where it began.
tags: {kind: unusual}
matrix:
- - - shape: circle
      size: 0.34
      shading: grey
      at: [0.27, 0.5]
    - shape: square
      size: 0.34
      shading: grey
      at: [0.73, 0.5]
  - - shape: square
      size: 0.34
      shading: grey
      at: [0.27, 0.5]
    - shape: equilateral
      size: 0.34
      shading: grey
      at: [0.73, 0.5]
  - - shape: equilateral
      size: 0.34
      shading: grey
      at: [0.27, 0.5]
    - shape: circle
      size: 0.34
      shading: grey
      at: [0.73, 0.5]
- - - shape: heart
      size: 0.34
      shading: grey
      at: [0.27, 0.5]
    - shape: cross
      size: 0.34
      shading: grey
      at: [0.73, 0.5]
  - - shape: cross
      size: 0.34
      shading: grey
      at: [0.27, 0.5]
    - shape: star
      size: 0.34
      shading: grey
      at: [0.73, 0.5]
  - - shape: star
      size: 0.34
      shading: grey
      at: [0.27, 0.5]
    - shape: heart
      size: 0.34
      shading: grey
      at: [0.73, 0.5]
- - - shape: diamond
      size: 0.34
      shading: grey
      at: [0.27, 0.5]
    - shape: circle
      size: 0.34
      shading: grey
      at: [0.73, 0.5]
  - - shape: circle
      size: 0.34
      shading: grey
      at: [0.27, 0.5]
    - shape: pentagon
      size: 0.34
      shading: grey
      at: [0.73, 0.5]
  - '?'
options:
- - shape: pentagon
    size: 0.34
    shading: grey
    at: [0.27, 0.5]
  - shape: diamond
    size: 0.34
    shading: grey
    at: [0.73, 0.5]
- - shape: pentagon
    size: 0.34
    shading: grey
    at: [0.27, 0.5]
  - shape: circle
    size: 0.34
    shading: grey
    at: [0.73, 0.5]
- - shape: circle
    size: 0.34
    shading: grey
    at: [0.27, 0.5]
  - shape: circle
    size: 0.34
    shading: grey
    at: [0.73, 0.5]
- - shape: diamond
    size: 0.34
    shading: grey
    at: [0.27, 0.5]
  - shape: diamond
    size: 0.34
    shading: grey
    at: [0.73, 0.5]
- - shape: circle
    size: 0.34
    shading: grey
    at: [0.27, 0.5]
  - shape: diamond
    size: 0.34
    shading: grey
    at: [0.73, 0.5]
- - shape: diamond
    size: 0.34
    shading: grey
    at: [0.27, 0.5]
  - shape: circle
    size: 0.34
    shading: grey
    at: [0.73, 0.5]
answer: 1
