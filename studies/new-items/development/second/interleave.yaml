format: matrix-item/2
description: The third cell interleaves the marks of the first two, beginning with the first.
tags: {kind: unusual}
matrix:
- - - shape: circle
      size: 0.19
      shading: black
      at: [0.39, 0.5]
    - shape: square
      size: 0.19
      shading: black
      at: [0.61, 0.5]
  - - shape: equilateral
      size: 0.19
      shading: black
      at: [0.39, 0.5]
    - shape: star
      size: 0.19
      shading: black
      at: [0.61, 0.5]
  - - shape: circle
      size: 0.19
      shading: black
      at: [0.17, 0.5]
    - shape: equilateral
      size: 0.19
      shading: black
      at: [0.39, 0.5]
    - shape: square
      size: 0.19
      shading: black
      at: [0.61, 0.5]
    - shape: star
      size: 0.19
      shading: black
      at: [0.83, 0.5]
- - - shape: heart
      size: 0.19
      shading: black
      at: [0.39, 0.5]
    - shape: diamond
      size: 0.19
      shading: black
      at: [0.61, 0.5]
  - - shape: circle
      size: 0.19
      shading: black
      at: [0.39, 0.5]
    - shape: cross
      size: 0.19
      shading: black
      at: [0.61, 0.5]
  - - shape: heart
      size: 0.19
      shading: black
      at: [0.17, 0.5]
    - shape: circle
      size: 0.19
      shading: black
      at: [0.39, 0.5]
    - shape: diamond
      size: 0.19
      shading: black
      at: [0.61, 0.5]
    - shape: cross
      size: 0.19
      shading: black
      at: [0.83, 0.5]
- - - shape: equilateral
      size: 0.19
      shading: black
      at: [0.39, 0.5]
    - shape: circle
      size: 0.19
      shading: black
      at: [0.61, 0.5]
  - - shape: star
      size: 0.19
      shading: black
      at: [0.39, 0.5]
    - shape: square
      size: 0.19
      shading: black
      at: [0.61, 0.5]
  - '?'
options:
- - shape: equilateral
    size: 0.19
    shading: black
    at: [0.17, 0.5]
  - shape: circle
    size: 0.19
    shading: black
    at: [0.39, 0.5]
  - shape: star
    size: 0.19
    shading: black
    at: [0.61, 0.5]
  - shape: square
    size: 0.19
    shading: black
    at: [0.83, 0.5]
- - shape: equilateral
    size: 0.19
    shading: black
    at: [0.17, 0.5]
  - shape: square
    size: 0.19
    shading: black
    at: [0.39, 0.5]
  - shape: circle
    size: 0.19
    shading: black
    at: [0.61, 0.5]
  - shape: star
    size: 0.19
    shading: black
    at: [0.83, 0.5]
- - shape: equilateral
    size: 0.19
    shading: black
    at: [0.17, 0.5]
  - shape: star
    size: 0.19
    shading: black
    at: [0.39, 0.5]
  - shape: circle
    size: 0.19
    shading: black
    at: [0.61, 0.5]
  - shape: square
    size: 0.19
    shading: black
    at: [0.83, 0.5]
- - shape: star
    size: 0.19
    shading: black
    at: [0.17, 0.5]
  - shape: square
    size: 0.19
    shading: black
    at: [0.39, 0.5]
  - shape: circle
    size: 0.19
    shading: black
    at: [0.61, 0.5]
  - shape: equilateral
    size: 0.19
    shading: black
    at: [0.83, 0.5]
- - shape: circle
    size: 0.19
    shading: black
    at: [0.17, 0.5]
  - shape: square
    size: 0.19
    shading: black
    at: [0.39, 0.5]
  - shape: equilateral
    size: 0.19
    shading: black
    at: [0.61, 0.5]
  - shape: star
    size: 0.19
    shading: black
    at: [0.83, 0.5]
- - shape: star
    size: 0.19
    shading: black
    at: [0.17, 0.5]
  - shape: equilateral
    size: 0.19
    shading: black
    at: [0.39, 0.5]
  - shape: square
    size: 0.19
    shading: black
    at: [0.61, 0.5]
  - shape: circle
    size: 0.19
    shading: black
    at: [0.83, 0.5]
answer: 3
