format: matrix-item/2
description: Nested shapes move inward and the innermost goes outside.
tags: {kind: unusual}
matrix:
- - - shape: circle
      size: 0.88
      at: [0.5, 0.5]
      shading: white
    - shape: square
      size: 0.47
      at: [0.5, 0.5]
      shading: white
    - shape: pentagon
      size: 0.2
      at: [0.5, 0.5]
      shading: white
  - - shape: pentagon
      size: 0.88
      at: [0.5, 0.5]
      shading: white
    - shape: circle
      size: 0.47
      at: [0.5, 0.5]
      shading: white
    - shape: square
      size: 0.2
      at: [0.5, 0.5]
      shading: white
  - - shape: square
      size: 0.88
      at: [0.5, 0.5]
      shading: white
    - shape: pentagon
      size: 0.47
      at: [0.5, 0.5]
      shading: white
    - shape: circle
      size: 0.2
      at: [0.5, 0.5]
      shading: white
- - - shape: diamond
      size: 0.88
      at: [0.5, 0.5]
      shading: white
    - shape: circle
      size: 0.47
      at: [0.5, 0.5]
      shading: white
    - shape: square
      size: 0.2
      at: [0.5, 0.5]
      shading: white
  - - shape: square
      size: 0.88
      at: [0.5, 0.5]
      shading: white
    - shape: diamond
      size: 0.47
      at: [0.5, 0.5]
      shading: white
    - shape: circle
      size: 0.2
      at: [0.5, 0.5]
      shading: white
  - - shape: circle
      size: 0.88
      at: [0.5, 0.5]
      shading: white
    - shape: square
      size: 0.47
      at: [0.5, 0.5]
      shading: white
    - shape: diamond
      size: 0.2
      at: [0.5, 0.5]
      shading: white
- - - shape: pentagon
      size: 0.88
      at: [0.5, 0.5]
      shading: white
    - shape: diamond
      size: 0.47
      at: [0.5, 0.5]
      shading: white
    - shape: circle
      size: 0.2
      at: [0.5, 0.5]
      shading: white
  - - shape: circle
      size: 0.88
      at: [0.5, 0.5]
      shading: white
    - shape: pentagon
      size: 0.47
      at: [0.5, 0.5]
      shading: white
    - shape: diamond
      size: 0.2
      at: [0.5, 0.5]
      shading: white
  - '?'
options:
- - shape: circle
    size: 0.88
    at: [0.5, 0.5]
    shading: white
  - shape: diamond
    size: 0.47
    at: [0.5, 0.5]
    shading: white
  - shape: pentagon
    size: 0.2
    at: [0.5, 0.5]
    shading: white
- - shape: circle
    size: 0.88
    at: [0.5, 0.5]
    shading: white
  - shape: pentagon
    size: 0.47
    at: [0.5, 0.5]
    shading: white
  - shape: diamond
    size: 0.2
    at: [0.5, 0.5]
    shading: white
- - shape: pentagon
    size: 0.88
    at: [0.5, 0.5]
    shading: white
  - shape: diamond
    size: 0.47
    at: [0.5, 0.5]
    shading: white
  - shape: circle
    size: 0.2
    at: [0.5, 0.5]
    shading: white
- - shape: diamond
    size: 0.88
    at: [0.5, 0.5]
    shading: white
  - shape: circle
    size: 0.47
    at: [0.5, 0.5]
    shading: white
  - shape: pentagon
    size: 0.2
    at: [0.5, 0.5]
    shading: white
- - shape: diamond
    size: 0.88
    at: [0.5, 0.5]
    shading: white
  - shape: pentagon
    size: 0.47
    at: [0.5, 0.5]
    shading: white
  - shape: circle
    size: 0.2
    at: [0.5, 0.5]
    shading: white
- - shape: pentagon
    size: 0.88
    at: [0.5, 0.5]
    shading: white
  - shape: circle
    size: 0.47
    at: [0.5, 0.5]
    shading: white
  - shape: diamond
    size: 0.2
    at: [0.5, 0.5]
    shading: white
answer: 4
