format: matrix-item/2
description: The third block is as wide as the first and as high as the second.
tags: {kind: unusual}
matrix:
- - - shape: square
      size: 0.15
      shading: grey
      at: [0.41, 0.5]
    - shape: square
      size: 0.15
      shading: grey
      at: [0.59, 0.5]
  - - shape: square
      size: 0.15
      shading: grey
      at: [0.23, 0.32]
    - shape: square
      size: 0.15
      shading: grey
      at: [0.23, 0.5]
    - shape: square
      size: 0.15
      shading: grey
      at: [0.23, 0.68]
    - shape: square
      size: 0.15
      shading: grey
      at: [0.41, 0.32]
    - shape: square
      size: 0.15
      shading: grey
      at: [0.41, 0.5]
    - shape: square
      size: 0.15
      shading: grey
      at: [0.41, 0.68]
    - shape: square
      size: 0.15
      shading: grey
      at: [0.59, 0.32]
    - shape: square
      size: 0.15
      shading: grey
      at: [0.59, 0.5]
    - shape: square
      size: 0.15
      shading: grey
      at: [0.59, 0.68]
    - shape: square
      size: 0.15
      shading: grey
      at: [0.77, 0.32]
    - shape: square
      size: 0.15
      shading: grey
      at: [0.77, 0.5]
    - shape: square
      size: 0.15
      shading: grey
      at: [0.77, 0.68]
  - - shape: square
      size: 0.15
      shading: grey
      at: [0.41, 0.32]
    - shape: square
      size: 0.15
      shading: grey
      at: [0.41, 0.5]
    - shape: square
      size: 0.15
      shading: grey
      at: [0.41, 0.68]
    - shape: square
      size: 0.15
      shading: grey
      at: [0.59, 0.32]
    - shape: square
      size: 0.15
      shading: grey
      at: [0.59, 0.5]
    - shape: square
      size: 0.15
      shading: grey
      at: [0.59, 0.68]
- - - shape: square
      size: 0.15
      shading: grey
      at: [0.23, 0.41]
    - shape: square
      size: 0.15
      shading: grey
      at: [0.23, 0.59]
    - shape: square
      size: 0.15
      shading: grey
      at: [0.41, 0.41]
    - shape: square
      size: 0.15
      shading: grey
      at: [0.41, 0.59]
    - shape: square
      size: 0.15
      shading: grey
      at: [0.59, 0.41]
    - shape: square
      size: 0.15
      shading: grey
      at: [0.59, 0.59]
    - shape: square
      size: 0.15
      shading: grey
      at: [0.77, 0.41]
    - shape: square
      size: 0.15
      shading: grey
      at: [0.77, 0.59]
  - - shape: square
      size: 0.15
      shading: grey
      at: [0.5, 0.5]
  - - shape: square
      size: 0.15
      shading: grey
      at: [0.23, 0.5]
    - shape: square
      size: 0.15
      shading: grey
      at: [0.41, 0.5]
    - shape: square
      size: 0.15
      shading: grey
      at: [0.59, 0.5]
    - shape: square
      size: 0.15
      shading: grey
      at: [0.77, 0.5]
- - - shape: square
      size: 0.15
      shading: grey
      at: [0.32, 0.23]
    - shape: square
      size: 0.15
      shading: grey
      at: [0.32, 0.41]
    - shape: square
      size: 0.15
      shading: grey
      at: [0.32, 0.59]
    - shape: square
      size: 0.15
      shading: grey
      at: [0.32, 0.77]
    - shape: square
      size: 0.15
      shading: grey
      at: [0.5, 0.23]
    - shape: square
      size: 0.15
      shading: grey
      at: [0.5, 0.41]
    - shape: square
      size: 0.15
      shading: grey
      at: [0.5, 0.59]
    - shape: square
      size: 0.15
      shading: grey
      at: [0.5, 0.77]
    - shape: square
      size: 0.15
      shading: grey
      at: [0.68, 0.23]
    - shape: square
      size: 0.15
      shading: grey
      at: [0.68, 0.41]
    - shape: square
      size: 0.15
      shading: grey
      at: [0.68, 0.59]
    - shape: square
      size: 0.15
      shading: grey
      at: [0.68, 0.77]
  - - shape: square
      size: 0.15
      shading: grey
      at: [0.14, 0.41]
    - shape: square
      size: 0.15
      shading: grey
      at: [0.14, 0.59]
    - shape: square
      size: 0.15
      shading: grey
      at: [0.32, 0.41]
    - shape: square
      size: 0.15
      shading: grey
      at: [0.32, 0.59]
    - shape: square
      size: 0.15
      shading: grey
      at: [0.5, 0.41]
    - shape: square
      size: 0.15
      shading: grey
      at: [0.5, 0.59]
    - shape: square
      size: 0.15
      shading: grey
      at: [0.68, 0.41]
    - shape: square
      size: 0.15
      shading: grey
      at: [0.68, 0.59]
    - shape: square
      size: 0.15
      shading: grey
      at: [0.86, 0.41]
    - shape: square
      size: 0.15
      shading: grey
      at: [0.86, 0.59]
  - '?'
options:
- - shape: square
    size: 0.15
    shading: grey
    at: [0.14, 0.23]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.14, 0.41]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.14, 0.59]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.14, 0.77]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.32, 0.23]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.32, 0.41]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.32, 0.59]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.32, 0.77]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.5, 0.23]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.5, 0.41]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.5, 0.59]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.5, 0.77]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.68, 0.23]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.68, 0.41]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.68, 0.59]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.68, 0.77]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.86, 0.23]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.86, 0.41]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.86, 0.59]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.86, 0.77]
- - shape: square
    size: 0.15
    shading: grey
    at: [0.32, 0.41]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.32, 0.59]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.5, 0.41]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.5, 0.59]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.68, 0.41]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.68, 0.59]
- - shape: square
    size: 0.15
    shading: grey
    at: [0.32, 0.23]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.32, 0.41]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.32, 0.59]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.32, 0.77]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.5, 0.23]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.5, 0.41]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.5, 0.59]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.5, 0.77]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.68, 0.23]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.68, 0.41]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.68, 0.59]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.68, 0.77]
- - shape: square
    size: 0.15
    shading: grey
    at: [0.23, 0.41]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.23, 0.59]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.41, 0.41]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.41, 0.59]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.59, 0.41]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.59, 0.59]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.77, 0.41]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.77, 0.59]
- - shape: square
    size: 0.15
    shading: grey
    at: [0.23, 0.23]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.23, 0.41]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.23, 0.59]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.23, 0.77]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.41, 0.23]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.41, 0.41]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.41, 0.59]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.41, 0.77]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.59, 0.23]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.59, 0.41]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.59, 0.59]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.59, 0.77]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.77, 0.23]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.77, 0.41]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.77, 0.59]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.77, 0.77]
- - shape: square
    size: 0.15
    shading: grey
    at: [0.14, 0.41]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.14, 0.59]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.32, 0.41]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.32, 0.59]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.5, 0.41]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.5, 0.59]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.68, 0.41]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.68, 0.59]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.86, 0.41]
  - shape: square
    size: 0.15
    shading: grey
    at: [0.86, 0.59]
answer: 2
