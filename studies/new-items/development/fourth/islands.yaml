format: matrix-item/2
description: At each step the smallest island sinks.
tags: {kind: unusual}
matrix:
- - - shape: square
      size: 0.136
      shading: dark
      at: [0.18, 0.18]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.66, 0.18]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.82, 0.18]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.18, 0.5]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.34, 0.5]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.18, 0.66]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.34, 0.66]
  - - shape: square
      size: 0.136
      shading: dark
      at: [0.66, 0.18]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.82, 0.18]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.18, 0.5]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.34, 0.5]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.18, 0.66]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.34, 0.66]
  - - shape: square
      size: 0.136
      shading: dark
      at: [0.18, 0.5]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.34, 0.5]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.18, 0.66]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.34, 0.66]
- - - shape: square
      size: 0.136
      shading: dark
      at: [0.18, 0.18]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.34, 0.18]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.5, 0.18]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.82, 0.18]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.34, 0.34]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.82, 0.66]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.18, 0.82]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.34, 0.82]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.66, 0.82]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.82, 0.82]
  - - shape: square
      size: 0.136
      shading: dark
      at: [0.18, 0.18]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.34, 0.18]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.5, 0.18]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.34, 0.34]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.82, 0.66]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.18, 0.82]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.34, 0.82]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.66, 0.82]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.82, 0.82]
  - - shape: square
      size: 0.136
      shading: dark
      at: [0.18, 0.18]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.34, 0.18]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.5, 0.18]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.34, 0.34]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.82, 0.66]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.66, 0.82]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.82, 0.82]
- - - shape: square
      size: 0.136
      shading: dark
      at: [0.18, 0.18]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.34, 0.18]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.66, 0.18]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.82, 0.18]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.34, 0.34]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.82, 0.34]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.66, 0.5]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.82, 0.5]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.18, 0.66]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.18, 0.82]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.5, 0.82]
  - - shape: square
      size: 0.136
      shading: dark
      at: [0.18, 0.18]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.34, 0.18]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.66, 0.18]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.82, 0.18]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.34, 0.34]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.82, 0.34]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.66, 0.5]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.82, 0.5]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.18, 0.66]
    - shape: square
      size: 0.136
      shading: dark
      at: [0.18, 0.82]
  - '?'
options:
- - shape: square
    size: 0.136
    shading: dark
    at: [0.18, 0.18]
  - shape: square
    size: 0.136
    shading: dark
    at: [0.34, 0.18]
  - shape: square
    size: 0.136
    shading: dark
    at: [0.34, 0.34]
  - shape: square
    size: 0.136
    shading: dark
    at: [0.5, 0.82]
- - shape: square
    size: 0.136
    shading: dark
    at: [0.18, 0.66]
  - shape: square
    size: 0.136
    shading: dark
    at: [0.18, 0.82]
  - shape: square
    size: 0.136
    shading: dark
    at: [0.5, 0.82]
- - shape: square
    size: 0.136
    shading: dark
    at: [0.18, 0.18]
  - shape: square
    size: 0.136
    shading: dark
    at: [0.34, 0.18]
  - shape: square
    size: 0.136
    shading: dark
    at: [0.34, 0.34]
  - shape: square
    size: 0.136
    shading: dark
    at: [0.18, 0.66]
  - shape: square
    size: 0.136
    shading: dark
    at: [0.18, 0.82]
- - shape: square
    size: 0.136
    shading: dark
    at: [0.66, 0.18]
  - shape: square
    size: 0.136
    shading: dark
    at: [0.82, 0.18]
  - shape: square
    size: 0.136
    shading: dark
    at: [0.82, 0.34]
  - shape: square
    size: 0.136
    shading: dark
    at: [0.66, 0.5]
  - shape: square
    size: 0.136
    shading: dark
    at: [0.82, 0.5]
  - shape: square
    size: 0.136
    shading: dark
    at: [0.18, 0.66]
  - shape: square
    size: 0.136
    shading: dark
    at: [0.18, 0.82]
- - shape: square
    size: 0.136
    shading: dark
    at: [0.18, 0.18]
  - shape: square
    size: 0.136
    shading: dark
    at: [0.34, 0.18]
  - shape: square
    size: 0.136
    shading: dark
    at: [0.66, 0.18]
  - shape: square
    size: 0.136
    shading: dark
    at: [0.82, 0.18]
  - shape: square
    size: 0.136
    shading: dark
    at: [0.34, 0.34]
  - shape: square
    size: 0.136
    shading: dark
    at: [0.82, 0.34]
  - shape: square
    size: 0.136
    shading: dark
    at: [0.66, 0.5]
  - shape: square
    size: 0.136
    shading: dark
    at: [0.82, 0.5]
- - shape: square
    size: 0.136
    shading: dark
    at: [0.66, 0.18]
  - shape: square
    size: 0.136
    shading: dark
    at: [0.82, 0.18]
  - shape: square
    size: 0.136
    shading: dark
    at: [0.82, 0.34]
  - shape: square
    size: 0.136
    shading: dark
    at: [0.66, 0.5]
  - shape: square
    size: 0.136
    shading: dark
    at: [0.82, 0.5]
  - shape: square
    size: 0.136
    shading: dark
    at: [0.5, 0.82]
answer: 5
