format: matrix-item/2
description: The discs count upward in binary.
tags: {kind: unusual}
series:
- - shape: circle
    size: 0.18
    shading: white
    at: [0.17, 0.5]
  - shape: circle
    size: 0.18
    shading: white
    at: [0.39, 0.5]
  - shape: circle
    size: 0.18
    shading: white
    at: [0.61, 0.5]
  - shape: circle
    size: 0.18
    shading: black
    at: [0.83, 0.5]
- - shape: circle
    size: 0.18
    shading: white
    at: [0.17, 0.5]
  - shape: circle
    size: 0.18
    shading: white
    at: [0.39, 0.5]
  - shape: circle
    size: 0.18
    shading: black
    at: [0.61, 0.5]
  - shape: circle
    size: 0.18
    shading: white
    at: [0.83, 0.5]
- - shape: circle
    size: 0.18
    shading: white
    at: [0.17, 0.5]
  - shape: circle
    size: 0.18
    shading: white
    at: [0.39, 0.5]
  - shape: circle
    size: 0.18
    shading: black
    at: [0.61, 0.5]
  - shape: circle
    size: 0.18
    shading: black
    at: [0.83, 0.5]
- - shape: circle
    size: 0.18
    shading: white
    at: [0.17, 0.5]
  - shape: circle
    size: 0.18
    shading: black
    at: [0.39, 0.5]
  - shape: circle
    size: 0.18
    shading: white
    at: [0.61, 0.5]
  - shape: circle
    size: 0.18
    shading: white
    at: [0.83, 0.5]
- - shape: circle
    size: 0.18
    shading: white
    at: [0.17, 0.5]
  - shape: circle
    size: 0.18
    shading: black
    at: [0.39, 0.5]
  - shape: circle
    size: 0.18
    shading: white
    at: [0.61, 0.5]
  - shape: circle
    size: 0.18
    shading: black
    at: [0.83, 0.5]
- - shape: circle
    size: 0.18
    shading: white
    at: [0.17, 0.5]
  - shape: circle
    size: 0.18
    shading: black
    at: [0.39, 0.5]
  - shape: circle
    size: 0.18
    shading: black
    at: [0.61, 0.5]
  - shape: circle
    size: 0.18
    shading: white
    at: [0.83, 0.5]
- - shape: circle
    size: 0.18
    shading: white
    at: [0.17, 0.5]
  - shape: circle
    size: 0.18
    shading: black
    at: [0.39, 0.5]
  - shape: circle
    size: 0.18
    shading: black
    at: [0.61, 0.5]
  - shape: circle
    size: 0.18
    shading: black
    at: [0.83, 0.5]
- '?'
options:
- - shape: circle
    size: 0.18
    shading: black
    at: [0.17, 0.5]
  - shape: circle
    size: 0.18
    shading: white
    at: [0.39, 0.5]
  - shape: circle
    size: 0.18
    shading: white
    at: [0.61, 0.5]
  - shape: circle
    size: 0.18
    shading: black
    at: [0.83, 0.5]
- - shape: circle
    size: 0.18
    shading: black
    at: [0.17, 0.5]
  - shape: circle
    size: 0.18
    shading: black
    at: [0.39, 0.5]
  - shape: circle
    size: 0.18
    shading: white
    at: [0.61, 0.5]
  - shape: circle
    size: 0.18
    shading: white
    at: [0.83, 0.5]
- - shape: circle
    size: 0.18
    shading: black
    at: [0.17, 0.5]
  - shape: circle
    size: 0.18
    shading: black
    at: [0.39, 0.5]
  - shape: circle
    size: 0.18
    shading: black
    at: [0.61, 0.5]
  - shape: circle
    size: 0.18
    shading: white
    at: [0.83, 0.5]
- - shape: circle
    size: 0.18
    shading: black
    at: [0.17, 0.5]
  - shape: circle
    size: 0.18
    shading: black
    at: [0.39, 0.5]
  - shape: circle
    size: 0.18
    shading: white
    at: [0.61, 0.5]
  - shape: circle
    size: 0.18
    shading: black
    at: [0.83, 0.5]
- - shape: circle
    size: 0.18
    shading: black
    at: [0.17, 0.5]
  - shape: circle
    size: 0.18
    shading: white
    at: [0.39, 0.5]
  - shape: circle
    size: 0.18
    shading: black
    at: [0.61, 0.5]
  - shape: circle
    size: 0.18
    shading: black
    at: [0.83, 0.5]
- - shape: circle
    size: 0.18
    shading: black
    at: [0.17, 0.5]
  - shape: circle
    size: 0.18
    shading: white
    at: [0.39, 0.5]
  - shape: circle
    size: 0.18
    shading: black
    at: [0.61, 0.5]
  - shape: circle
    size: 0.18
    shading: white
    at: [0.83, 0.5]
- - shape: circle
    size: 0.18
    shading: black
    at: [0.17, 0.5]
  - shape: circle
    size: 0.18
    shading: white
    at: [0.39, 0.5]
  - shape: circle
    size: 0.18
    shading: white
    at: [0.61, 0.5]
  - shape: circle
    size: 0.18
    shading: white
    at: [0.83, 0.5]
- - shape: circle
    size: 0.18
    shading: black
    at: [0.17, 0.5]
  - shape: circle
    size: 0.18
    shading: black
    at: [0.39, 0.5]
  - shape: circle
    size: 0.18
    shading: black
    at: [0.61, 0.5]
  - shape: circle
    size: 0.18
    shading: black
    at: [0.83, 0.5]
answer: 7
