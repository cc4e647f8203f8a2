format: matrix-item/2
description: The numbers of the two kinds of figure are exchanged.
tags: {kind: unusual}
analogy:
- - shape: circle
    size: 0.15
    shading: black
    at: [0.5, 0.3]
  - shape: square
    size: 0.15
    shading: white
    at: [0.32, 0.7]
  - shape: square
    size: 0.15
    shading: white
    at: [0.5, 0.7]
  - shape: square
    size: 0.15
    shading: white
    at: [0.68, 0.7]
- - shape: circle
    size: 0.15
    shading: black
    at: [0.32, 0.3]
  - shape: circle
    size: 0.15
    shading: black
    at: [0.5, 0.3]
  - shape: circle
    size: 0.15
    shading: black
    at: [0.68, 0.3]
  - shape: square
    size: 0.15
    shading: white
    at: [0.5, 0.7]
- - shape: equilateral
    size: 0.15
    shading: black
    at: [0.14, 0.3]
  - shape: equilateral
    size: 0.15
    shading: black
    at: [0.32, 0.3]
  - shape: equilateral
    size: 0.15
    shading: black
    at: [0.5, 0.3]
  - shape: equilateral
    size: 0.15
    shading: black
    at: [0.68, 0.3]
  - shape: equilateral
    size: 0.15
    shading: black
    at: [0.86, 0.3]
  - shape: heart
    size: 0.15
    shading: white
    at: [0.41, 0.7]
  - shape: heart
    size: 0.15
    shading: white
    at: [0.59, 0.7]
- '?'
options:
- - shape: equilateral
    size: 0.15
    shading: black
    at: [0.41, 0.3]
  - shape: equilateral
    size: 0.15
    shading: black
    at: [0.59, 0.3]
  - shape: heart
    size: 0.15
    shading: white
    at: [0.14, 0.7]
  - shape: heart
    size: 0.15
    shading: white
    at: [0.32, 0.7]
  - shape: heart
    size: 0.15
    shading: white
    at: [0.5, 0.7]
  - shape: heart
    size: 0.15
    shading: white
    at: [0.68, 0.7]
  - shape: heart
    size: 0.15
    shading: white
    at: [0.86, 0.7]
- - shape: equilateral
    size: 0.15
    shading: black
    at: [0.32, 0.3]
  - shape: equilateral
    size: 0.15
    shading: black
    at: [0.5, 0.3]
  - shape: equilateral
    size: 0.15
    shading: black
    at: [0.68, 0.3]
  - shape: heart
    size: 0.15
    shading: white
    at: [0.41, 0.7]
  - shape: heart
    size: 0.15
    shading: white
    at: [0.59, 0.7]
- - shape: equilateral
    size: 0.15
    shading: black
    at: [0.41, 0.3]
  - shape: equilateral
    size: 0.15
    shading: black
    at: [0.59, 0.3]
  - shape: heart
    size: 0.15
    shading: white
    at: [0.41, 0.7]
  - shape: heart
    size: 0.15
    shading: white
    at: [0.59, 0.7]
- - shape: equilateral
    size: 0.15
    shading: black
    at: [0.32, 0.3]
  - shape: equilateral
    size: 0.15
    shading: black
    at: [0.5, 0.3]
  - shape: equilateral
    size: 0.15
    shading: black
    at: [0.68, 0.3]
  - shape: heart
    size: 0.15
    shading: white
    at: [0.14, 0.7]
  - shape: heart
    size: 0.15
    shading: white
    at: [0.32, 0.7]
  - shape: heart
    size: 0.15
    shading: white
    at: [0.5, 0.7]
  - shape: heart
    size: 0.15
    shading: white
    at: [0.68, 0.7]
  - shape: heart
    size: 0.15
    shading: white
    at: [0.86, 0.7]
- - shape: equilateral
    size: 0.15
    shading: black
    at: [0.14, 0.3]
  - shape: equilateral
    size: 0.15
    shading: black
    at: [0.32, 0.3]
  - shape: equilateral
    size: 0.15
    shading: black
    at: [0.5, 0.3]
  - shape: equilateral
    size: 0.15
    shading: black
    at: [0.68, 0.3]
  - shape: equilateral
    size: 0.15
    shading: black
    at: [0.86, 0.3]
  - shape: heart
    size: 0.15
    shading: white
    at: [0.14, 0.7]
  - shape: heart
    size: 0.15
    shading: white
    at: [0.32, 0.7]
  - shape: heart
    size: 0.15
    shading: white
    at: [0.5, 0.7]
  - shape: heart
    size: 0.15
    shading: white
    at: [0.68, 0.7]
  - shape: heart
    size: 0.15
    shading: white
    at: [0.86, 0.7]
- - shape: equilateral
    size: 0.15
    shading: black
    at: [0.14, 0.3]
  - shape: equilateral
    size: 0.15
    shading: black
    at: [0.32, 0.3]
  - shape: equilateral
    size: 0.15
    shading: black
    at: [0.5, 0.3]
  - shape: equilateral
    size: 0.15
    shading: black
    at: [0.68, 0.3]
  - shape: equilateral
    size: 0.15
    shading: black
    at: [0.86, 0.3]
  - shape: heart
    size: 0.15
    shading: white
    at: [0.41, 0.7]
  - shape: heart
    size: 0.15
    shading: white
    at: [0.59, 0.7]
answer: 1
