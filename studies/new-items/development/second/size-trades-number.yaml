format: matrix-item/2
description: 'The more figures a cell has, the smaller they are: one is large, two medium, three small; each row has all three counts.'
tags: {kind: unusual}
matrix:
- - - shape: circle
      size: 0.42
      shading: black
      at: [0.5, 0.5]
  - - shape: circle
      size: 0.14
      shading: black
      at: [0.5, 0.26]
    - shape: circle
      size: 0.14
      shading: black
      at: [0.708, 0.62]
    - shape: circle
      size: 0.14
      shading: black
      at: [0.292, 0.62]
  - - shape: circle
      size: 0.25
      shading: black
      at: [0.5, 0.26]
    - shape: circle
      size: 0.25
      shading: black
      at: [0.5, 0.74]
- - - shape: square
      size: 0.25
      shading: black
      at: [0.5, 0.26]
    - shape: square
      size: 0.25
      shading: black
      at: [0.5, 0.74]
  - - shape: square
      size: 0.42
      shading: black
      at: [0.5, 0.5]
  - - shape: square
      size: 0.14
      shading: black
      at: [0.5, 0.26]
    - shape: square
      size: 0.14
      shading: black
      at: [0.708, 0.62]
    - shape: square
      size: 0.14
      shading: black
      at: [0.292, 0.62]
- - - shape: heart
      size: 0.14
      shading: black
      at: [0.5, 0.26]
    - shape: heart
      size: 0.14
      shading: black
      at: [0.708, 0.62]
    - shape: heart
      size: 0.14
      shading: black
      at: [0.292, 0.62]
  - - shape: heart
      size: 0.25
      shading: black
      at: [0.5, 0.26]
    - shape: heart
      size: 0.25
      shading: black
      at: [0.5, 0.74]
  - '?'
options:
- - shape: heart
    size: 0.25
    shading: black
    at: [0.5, 0.26]
  - shape: heart
    size: 0.25
    shading: black
    at: [0.5, 0.74]
- - shape: heart
    size: 0.14
    shading: black
    at: [0.5, 0.26]
  - shape: heart
    size: 0.14
    shading: black
    at: [0.5, 0.74]
- - shape: heart
    size: 0.42
    shading: black
    at: [0.5, 0.26]
  - shape: heart
    size: 0.42
    shading: black
    at: [0.5, 0.74]
- - shape: heart
    size: 0.25
    shading: black
    at: [0.5, 0.5]
- - shape: heart
    size: 0.42
    shading: black
    at: [0.5, 0.5]
- - shape: heart
    size: 0.14
    shading: black
    at: [0.5, 0.5]
answer: 5
