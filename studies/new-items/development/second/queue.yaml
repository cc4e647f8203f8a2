format: matrix-item/2
description: The last figure of the queue moves to the front at each step.
tags: {kind: unusual}
series:
- - shape: circle
    size: 0.145
    shading: black
    at: [0.12, 0.5]
  - shape: square
    size: 0.145
    shading: black
    at: [0.31, 0.5]
  - shape: heart
    size: 0.145
    shading: black
    at: [0.5, 0.5]
  - shape: equilateral
    size: 0.145
    shading: black
    at: [0.69, 0.5]
  - shape: cross
    size: 0.145
    shading: black
    at: [0.88, 0.5]
- - shape: cross
    size: 0.145
    shading: black
    at: [0.12, 0.5]
  - shape: circle
    size: 0.145
    shading: black
    at: [0.31, 0.5]
  - shape: square
    size: 0.145
    shading: black
    at: [0.5, 0.5]
  - shape: heart
    size: 0.145
    shading: black
    at: [0.69, 0.5]
  - shape: equilateral
    size: 0.145
    shading: black
    at: [0.88, 0.5]
- - shape: equilateral
    size: 0.145
    shading: black
    at: [0.12, 0.5]
  - shape: cross
    size: 0.145
    shading: black
    at: [0.31, 0.5]
  - shape: circle
    size: 0.145
    shading: black
    at: [0.5, 0.5]
  - shape: square
    size: 0.145
    shading: black
    at: [0.69, 0.5]
  - shape: heart
    size: 0.145
    shading: black
    at: [0.88, 0.5]
- - shape: heart
    size: 0.145
    shading: black
    at: [0.12, 0.5]
  - shape: equilateral
    size: 0.145
    shading: black
    at: [0.31, 0.5]
  - shape: cross
    size: 0.145
    shading: black
    at: [0.5, 0.5]
  - shape: circle
    size: 0.145
    shading: black
    at: [0.69, 0.5]
  - shape: square
    size: 0.145
    shading: black
    at: [0.88, 0.5]
- - shape: square
    size: 0.145
    shading: black
    at: [0.12, 0.5]
  - shape: heart
    size: 0.145
    shading: black
    at: [0.31, 0.5]
  - shape: equilateral
    size: 0.145
    shading: black
    at: [0.5, 0.5]
  - shape: cross
    size: 0.145
    shading: black
    at: [0.69, 0.5]
  - shape: circle
    size: 0.145
    shading: black
    at: [0.88, 0.5]
- - shape: circle
    size: 0.145
    shading: black
    at: [0.12, 0.5]
  - shape: square
    size: 0.145
    shading: black
    at: [0.31, 0.5]
  - shape: heart
    size: 0.145
    shading: black
    at: [0.5, 0.5]
  - shape: equilateral
    size: 0.145
    shading: black
    at: [0.69, 0.5]
  - shape: cross
    size: 0.145
    shading: black
    at: [0.88, 0.5]
- '?'
options:
- - shape: cross
    size: 0.145
    shading: black
    at: [0.12, 0.5]
  - shape: equilateral
    size: 0.145
    shading: black
    at: [0.31, 0.5]
  - shape: heart
    size: 0.145
    shading: black
    at: [0.5, 0.5]
  - shape: square
    size: 0.145
    shading: black
    at: [0.69, 0.5]
  - shape: circle
    size: 0.145
    shading: black
    at: [0.88, 0.5]
- - shape: cross
    size: 0.145
    shading: black
    at: [0.12, 0.5]
  - shape: circle
    size: 0.145
    shading: black
    at: [0.31, 0.5]
  - shape: heart
    size: 0.145
    shading: black
    at: [0.5, 0.5]
  - shape: square
    size: 0.145
    shading: black
    at: [0.69, 0.5]
  - shape: equilateral
    size: 0.145
    shading: black
    at: [0.88, 0.5]
- - shape: cross
    size: 0.145
    shading: black
    at: [0.12, 0.5]
  - shape: square
    size: 0.145
    shading: black
    at: [0.31, 0.5]
  - shape: heart
    size: 0.145
    shading: black
    at: [0.5, 0.5]
  - shape: equilateral
    size: 0.145
    shading: black
    at: [0.69, 0.5]
  - shape: circle
    size: 0.145
    shading: black
    at: [0.88, 0.5]
- - shape: equilateral
    size: 0.145
    shading: black
    at: [0.12, 0.5]
  - shape: cross
    size: 0.145
    shading: black
    at: [0.31, 0.5]
  - shape: circle
    size: 0.145
    shading: black
    at: [0.5, 0.5]
  - shape: square
    size: 0.145
    shading: black
    at: [0.69, 0.5]
  - shape: heart
    size: 0.145
    shading: black
    at: [0.88, 0.5]
- - shape: cross
    size: 0.145
    shading: black
    at: [0.12, 0.5]
  - shape: circle
    size: 0.145
    shading: black
    at: [0.31, 0.5]
  - shape: square
    size: 0.145
    shading: black
    at: [0.5, 0.5]
  - shape: heart
    size: 0.145
    shading: black
    at: [0.69, 0.5]
  - shape: equilateral
    size: 0.145
    shading: black
    at: [0.88, 0.5]
- - shape: square
    size: 0.145
    shading: black
    at: [0.12, 0.5]
  - shape: heart
    size: 0.145
    shading: black
    at: [0.31, 0.5]
  - shape: equilateral
    size: 0.145
    shading: black
    at: [0.5, 0.5]
  - shape: cross
    size: 0.145
    shading: black
    at: [0.69, 0.5]
  - shape: circle
    size: 0.145
    shading: black
    at: [0.88, 0.5]
answer: 5
