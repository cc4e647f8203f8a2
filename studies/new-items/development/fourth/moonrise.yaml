format: matrix-item/2
description: The dot moves a quarter turn anticlockwise as the square darkens step by step.
tags: {kind: classic}
series:
- - {shape: square, size: 0.28, shading: 0}
  - shape: circle
    size: 0.12
    shading: black
    at: [0.755, 0.245]
- - {shape: square, size: 0.28, shading: 1}
  - shape: circle
    size: 0.12
    shading: black
    at: [0.245, 0.245]
- - {shape: square, size: 0.28, shading: 2}
  - shape: circle
    size: 0.12
    shading: black
    at: [0.245, 0.755]
- - {shape: square, size: 0.28, shading: 3}
  - shape: circle
    size: 0.12
    shading: black
    at: [0.755, 0.755]
- - {shape: square, size: 0.28, shading: 4}
  - shape: circle
    size: 0.12
    shading: black
    at: [0.755, 0.245]
- '?'
options:
- - {shape: square, size: 0.28, shading: 5}
  - shape: circle
    size: 0.12
    shading: black
    at: [0.755, 0.245]
- - {shape: square, size: 0.28, shading: 5}
  - shape: circle
    size: 0.12
    shading: black
    at: [0.245, 0.245]
- - {shape: square, size: 0.28, shading: 5}
  - shape: circle
    size: 0.12
    shading: black
    at: [0.245, 0.755]
- - {shape: square, size: 0.28, shading: 3}
  - shape: circle
    size: 0.12
    shading: black
    at: [0.245, 0.245]
- - {shape: square, size: 0.28, shading: 3}
  - shape: circle
    size: 0.12
    shading: black
    at: [0.245, 0.755]
- - {shape: square, size: 0.28, shading: 3}
  - shape: circle
    size: 0.12
    shading: black
    at: [0.755, 0.755]
- - {shape: square, size: 0.28, shading: 5}
  - shape: circle
    size: 0.12
    shading: black
    at: [0.755, 0.755]
- - {shape: square, size: 0.28, shading: 3}
  - shape: circle
    size: 0.12
    shading: black
    at: [0.755, 0.245]
answer: 2
