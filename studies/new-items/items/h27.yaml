format: matrix-item/2
description: The three cells of a row tile the board exactly.
tags: {kind: unusual}
matrix:
- - - shape: square
      size: 0.27
      at: [0.23, 0.23]
      shading: dark
    - shape: square
      size: 0.27
      at: [0.5, 0.23]
      shading: dark
    - shape: square
      size: 0.27
      at: [0.77, 0.23]
      shading: white
    - shape: square
      size: 0.27
      at: [0.23, 0.5]
      shading: dark
    - shape: square
      size: 0.27
      at: [0.5, 0.5]
      shading: white
    - shape: square
      size: 0.27
      at: [0.77, 0.5]
      shading: white
    - shape: square
      size: 0.27
      at: [0.23, 0.77]
      shading: white
    - shape: square
      size: 0.27
      at: [0.5, 0.77]
      shading: white
    - shape: square
      size: 0.27
      at: [0.77, 0.77]
      shading: white
  - - shape: square
      size: 0.27
      at: [0.23, 0.23]
      shading: white
    - shape: square
      size: 0.27
      at: [0.5, 0.23]
      shading: white
    - shape: square
      size: 0.27
      at: [0.77, 0.23]
      shading: dark
    - shape: square
      size: 0.27
      at: [0.23, 0.5]
      shading: white
    - shape: square
      size: 0.27
      at: [0.5, 0.5]
      shading: white
    - shape: square
      size: 0.27
      at: [0.77, 0.5]
      shading: dark
    - shape: square
      size: 0.27
      at: [0.23, 0.77]
      shading: white
    - shape: square
      size: 0.27
      at: [0.5, 0.77]
      shading: white
    - shape: square
      size: 0.27
      at: [0.77, 0.77]
      shading: dark
  - - shape: square
      size: 0.27
      at: [0.23, 0.23]
      shading: white
    - shape: square
      size: 0.27
      at: [0.5, 0.23]
      shading: white
    - shape: square
      size: 0.27
      at: [0.77, 0.23]
      shading: white
    - shape: square
      size: 0.27
      at: [0.23, 0.5]
      shading: white
    - shape: square
      size: 0.27
      at: [0.5, 0.5]
      shading: dark
    - shape: square
      size: 0.27
      at: [0.77, 0.5]
      shading: white
    - shape: square
      size: 0.27
      at: [0.23, 0.77]
      shading: dark
    - shape: square
      size: 0.27
      at: [0.5, 0.77]
      shading: dark
    - shape: square
      size: 0.27
      at: [0.77, 0.77]
      shading: white
- - - shape: square
      size: 0.27
      at: [0.23, 0.23]
      shading: white
    - shape: square
      size: 0.27
      at: [0.5, 0.23]
      shading: white
    - shape: square
      size: 0.27
      at: [0.77, 0.23]
      shading: white
    - shape: square
      size: 0.27
      at: [0.23, 0.5]
      shading: white
    - shape: square
      size: 0.27
      at: [0.5, 0.5]
      shading: dark
    - shape: square
      size: 0.27
      at: [0.77, 0.5]
      shading: white
    - shape: square
      size: 0.27
      at: [0.23, 0.77]
      shading: white
    - shape: square
      size: 0.27
      at: [0.5, 0.77]
      shading: dark
    - shape: square
      size: 0.27
      at: [0.77, 0.77]
      shading: white
  - - shape: square
      size: 0.27
      at: [0.23, 0.23]
      shading: dark
    - shape: square
      size: 0.27
      at: [0.5, 0.23]
      shading: white
    - shape: square
      size: 0.27
      at: [0.77, 0.23]
      shading: dark
    - shape: square
      size: 0.27
      at: [0.23, 0.5]
      shading: dark
    - shape: square
      size: 0.27
      at: [0.5, 0.5]
      shading: white
    - shape: square
      size: 0.27
      at: [0.77, 0.5]
      shading: white
    - shape: square
      size: 0.27
      at: [0.23, 0.77]
      shading: dark
    - shape: square
      size: 0.27
      at: [0.5, 0.77]
      shading: white
    - shape: square
      size: 0.27
      at: [0.77, 0.77]
      shading: white
  - - shape: square
      size: 0.27
      at: [0.23, 0.23]
      shading: white
    - shape: square
      size: 0.27
      at: [0.5, 0.23]
      shading: dark
    - shape: square
      size: 0.27
      at: [0.77, 0.23]
      shading: white
    - shape: square
      size: 0.27
      at: [0.23, 0.5]
      shading: white
    - shape: square
      size: 0.27
      at: [0.5, 0.5]
      shading: white
    - shape: square
      size: 0.27
      at: [0.77, 0.5]
      shading: dark
    - shape: square
      size: 0.27
      at: [0.23, 0.77]
      shading: white
    - shape: square
      size: 0.27
      at: [0.5, 0.77]
      shading: white
    - shape: square
      size: 0.27
      at: [0.77, 0.77]
      shading: dark
- - - shape: square
      size: 0.27
      at: [0.23, 0.23]
      shading: white
    - shape: square
      size: 0.27
      at: [0.5, 0.23]
      shading: dark
    - shape: square
      size: 0.27
      at: [0.77, 0.23]
      shading: white
    - shape: square
      size: 0.27
      at: [0.23, 0.5]
      shading: white
    - shape: square
      size: 0.27
      at: [0.5, 0.5]
      shading: white
    - shape: square
      size: 0.27
      at: [0.77, 0.5]
      shading: dark
    - shape: square
      size: 0.27
      at: [0.23, 0.77]
      shading: dark
    - shape: square
      size: 0.27
      at: [0.5, 0.77]
      shading: white
    - shape: square
      size: 0.27
      at: [0.77, 0.77]
      shading: white
  - - shape: square
      size: 0.27
      at: [0.23, 0.23]
      shading: dark
    - shape: square
      size: 0.27
      at: [0.5, 0.23]
      shading: white
    - shape: square
      size: 0.27
      at: [0.77, 0.23]
      shading: white
    - shape: square
      size: 0.27
      at: [0.23, 0.5]
      shading: white
    - shape: square
      size: 0.27
      at: [0.5, 0.5]
      shading: dark
    - shape: square
      size: 0.27
      at: [0.77, 0.5]
      shading: white
    - shape: square
      size: 0.27
      at: [0.23, 0.77]
      shading: white
    - shape: square
      size: 0.27
      at: [0.5, 0.77]
      shading: white
    - shape: square
      size: 0.27
      at: [0.77, 0.77]
      shading: white
  - '?'
options:
- - shape: square
    size: 0.27
    at: [0.23, 0.23]
    shading: white
  - shape: square
    size: 0.27
    at: [0.5, 0.23]
    shading: white
  - shape: square
    size: 0.27
    at: [0.77, 0.23]
    shading: dark
  - shape: square
    size: 0.27
    at: [0.23, 0.5]
    shading: dark
  - shape: square
    size: 0.27
    at: [0.5, 0.5]
    shading: dark
  - shape: square
    size: 0.27
    at: [0.77, 0.5]
    shading: white
  - shape: square
    size: 0.27
    at: [0.23, 0.77]
    shading: white
  - shape: square
    size: 0.27
    at: [0.5, 0.77]
    shading: dark
  - shape: square
    size: 0.27
    at: [0.77, 0.77]
    shading: dark
- - shape: square
    size: 0.27
    at: [0.23, 0.23]
    shading: white
  - shape: square
    size: 0.27
    at: [0.5, 0.23]
    shading: white
  - shape: square
    size: 0.27
    at: [0.77, 0.23]
    shading: dark
  - shape: square
    size: 0.27
    at: [0.23, 0.5]
    shading: dark
  - shape: square
    size: 0.27
    at: [0.5, 0.5]
    shading: dark
  - shape: square
    size: 0.27
    at: [0.77, 0.5]
    shading: white
  - shape: square
    size: 0.27
    at: [0.23, 0.77]
    shading: white
  - shape: square
    size: 0.27
    at: [0.5, 0.77]
    shading: dark
  - shape: square
    size: 0.27
    at: [0.77, 0.77]
    shading: white
- - shape: square
    size: 0.27
    at: [0.23, 0.23]
    shading: white
  - shape: square
    size: 0.27
    at: [0.5, 0.23]
    shading: white
  - shape: square
    size: 0.27
    at: [0.77, 0.23]
    shading: dark
  - shape: square
    size: 0.27
    at: [0.23, 0.5]
    shading: dark
  - shape: square
    size: 0.27
    at: [0.5, 0.5]
    shading: white
  - shape: square
    size: 0.27
    at: [0.77, 0.5]
    shading: white
  - shape: square
    size: 0.27
    at: [0.23, 0.77]
    shading: white
  - shape: square
    size: 0.27
    at: [0.5, 0.77]
    shading: dark
  - shape: square
    size: 0.27
    at: [0.77, 0.77]
    shading: white
- - shape: square
    size: 0.27
    at: [0.23, 0.23]
    shading: white
  - shape: square
    size: 0.27
    at: [0.5, 0.23]
    shading: white
  - shape: square
    size: 0.27
    at: [0.77, 0.23]
    shading: dark
  - shape: square
    size: 0.27
    at: [0.23, 0.5]
    shading: white
  - shape: square
    size: 0.27
    at: [0.5, 0.5]
    shading: dark
  - shape: square
    size: 0.27
    at: [0.77, 0.5]
    shading: white
  - shape: square
    size: 0.27
    at: [0.23, 0.77]
    shading: white
  - shape: square
    size: 0.27
    at: [0.5, 0.77]
    shading: dark
  - shape: square
    size: 0.27
    at: [0.77, 0.77]
    shading: white
- - shape: square
    size: 0.27
    at: [0.23, 0.23]
    shading: white
  - shape: square
    size: 0.27
    at: [0.5, 0.23]
    shading: white
  - shape: square
    size: 0.27
    at: [0.77, 0.23]
    shading: dark
  - shape: square
    size: 0.27
    at: [0.23, 0.5]
    shading: dark
  - shape: square
    size: 0.27
    at: [0.5, 0.5]
    shading: white
  - shape: square
    size: 0.27
    at: [0.77, 0.5]
    shading: white
  - shape: square
    size: 0.27
    at: [0.23, 0.77]
    shading: white
  - shape: square
    size: 0.27
    at: [0.5, 0.77]
    shading: dark
  - shape: square
    size: 0.27
    at: [0.77, 0.77]
    shading: dark
- - shape: square
    size: 0.27
    at: [0.23, 0.23]
    shading: white
  - shape: square
    size: 0.27
    at: [0.5, 0.23]
    shading: white
  - shape: square
    size: 0.27
    at: [0.77, 0.23]
    shading: dark
  - shape: square
    size: 0.27
    at: [0.23, 0.5]
    shading: white
  - shape: square
    size: 0.27
    at: [0.5, 0.5]
    shading: white
  - shape: square
    size: 0.27
    at: [0.77, 0.5]
    shading: white
  - shape: square
    size: 0.27
    at: [0.23, 0.77]
    shading: white
  - shape: square
    size: 0.27
    at: [0.5, 0.77]
    shading: dark
  - shape: square
    size: 0.27
    at: [0.77, 0.77]
    shading: white
- - shape: square
    size: 0.27
    at: [0.23, 0.23]
    shading: white
  - shape: square
    size: 0.27
    at: [0.5, 0.23]
    shading: white
  - shape: square
    size: 0.27
    at: [0.77, 0.23]
    shading: dark
  - shape: square
    size: 0.27
    at: [0.23, 0.5]
    shading: white
  - shape: square
    size: 0.27
    at: [0.5, 0.5]
    shading: white
  - shape: square
    size: 0.27
    at: [0.77, 0.5]
    shading: white
  - shape: square
    size: 0.27
    at: [0.23, 0.77]
    shading: white
  - shape: square
    size: 0.27
    at: [0.5, 0.77]
    shading: dark
  - shape: square
    size: 0.27
    at: [0.77, 0.77]
    shading: dark
- - shape: square
    size: 0.27
    at: [0.23, 0.23]
    shading: white
  - shape: square
    size: 0.27
    at: [0.5, 0.23]
    shading: white
  - shape: square
    size: 0.27
    at: [0.77, 0.23]
    shading: dark
  - shape: square
    size: 0.27
    at: [0.23, 0.5]
    shading: white
  - shape: square
    size: 0.27
    at: [0.5, 0.5]
    shading: dark
  - shape: square
    size: 0.27
    at: [0.77, 0.5]
    shading: white
  - shape: square
    size: 0.27
    at: [0.23, 0.77]
    shading: white
  - shape: square
    size: 0.27
    at: [0.5, 0.77]
    shading: dark
  - shape: square
    size: 0.27
    at: [0.77, 0.77]
    shading: dark
answer: 5
