format: matrix-item/2
description: The arrow in the middle says how the dot moves.
tags: {kind: unusual}
matrix:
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
  - - shape: arrow
      size: 0.5
      at: [0.5, 0.5]
      orientation: 0
      shading: grey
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
  - - shape: arrow
      size: 0.5
      at: [0.5, 0.5]
      orientation: 90
      shading: grey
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
  - - shape: arrow
      size: 0.5
      at: [0.5, 0.5]
      orientation: 180
      shading: grey
  - '?'
options:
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
    shading: white
answer: 2
