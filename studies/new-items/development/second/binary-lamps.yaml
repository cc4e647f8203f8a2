format: matrix-item/2
description: The lamps count upward in binary.
tags: {kind: unusual}
series:
- - shape: circle
    size: 0.19
    shading: white
    at: [0.17, 0.5]
  - shape: circle
    size: 0.19
    shading: white
    at: [0.39, 0.5]
  - shape: circle
    size: 0.19
    shading: white
    at: [0.61, 0.5]
  - shape: circle
    size: 0.19
    shading: black
    at: [0.83, 0.5]
- - shape: circle
    size: 0.19
    shading: white
    at: [0.17, 0.5]
  - shape: circle
    size: 0.19
    shading: white
    at: [0.39, 0.5]
  - shape: circle
    size: 0.19
    shading: black
    at: [0.61, 0.5]
  - shape: circle
    size: 0.19
    shading: white
    at: [0.83, 0.5]
- - shape: circle
    size: 0.19
    shading: white
    at: [0.17, 0.5]
  - shape: circle
    size: 0.19
    shading: white
    at: [0.39, 0.5]
  - shape: circle
    size: 0.19
    shading: black
    at: [0.61, 0.5]
  - shape: circle
    size: 0.19
    shading: black
    at: [0.83, 0.5]
- - shape: circle
    size: 0.19
    shading: white
    at: [0.17, 0.5]
  - shape: circle
    size: 0.19
    shading: black
    at: [0.39, 0.5]
  - shape: circle
    size: 0.19
    shading: white
    at: [0.61, 0.5]
  - shape: circle
    size: 0.19
    shading: white
    at: [0.83, 0.5]
- - shape: circle
    size: 0.19
    shading: white
    at: [0.17, 0.5]
  - shape: circle
    size: 0.19
    shading: black
    at: [0.39, 0.5]
  - shape: circle
    size: 0.19
    shading: white
    at: [0.61, 0.5]
  - shape: circle
    size: 0.19
    shading: black
    at: [0.83, 0.5]
- - shape: circle
    size: 0.19
    shading: white
    at: [0.17, 0.5]
  - shape: circle
    size: 0.19
    shading: black
    at: [0.39, 0.5]
  - shape: circle
    size: 0.19
    shading: black
    at: [0.61, 0.5]
  - shape: circle
    size: 0.19
    shading: white
    at: [0.83, 0.5]
- - shape: circle
    size: 0.19
    shading: white
    at: [0.17, 0.5]
  - shape: circle
    size: 0.19
    shading: black
    at: [0.39, 0.5]
  - shape: circle
    size: 0.19
    shading: black
    at: [0.61, 0.5]
  - shape: circle
    size: 0.19
    shading: black
    at: [0.83, 0.5]
- '?'
options:
- - shape: circle
    size: 0.19
    shading: black
    at: [0.17, 0.5]
  - shape: circle
    size: 0.19
    shading: black
    at: [0.39, 0.5]
  - shape: circle
    size: 0.19
    shading: black
    at: [0.61, 0.5]
  - shape: circle
    size: 0.19
    shading: black
    at: [0.83, 0.5]
- - shape: circle
    size: 0.19
    shading: black
    at: [0.17, 0.5]
  - shape: circle
    size: 0.19
    shading: white
    at: [0.39, 0.5]
  - shape: circle
    size: 0.19
    shading: white
    at: [0.61, 0.5]
  - shape: circle
    size: 0.19
    shading: white
    at: [0.83, 0.5]
- - shape: circle
    size: 0.19
    shading: black
    at: [0.17, 0.5]
  - shape: circle
    size: 0.19
    shading: white
    at: [0.39, 0.5]
  - shape: circle
    size: 0.19
    shading: white
    at: [0.61, 0.5]
  - shape: circle
    size: 0.19
    shading: black
    at: [0.83, 0.5]
- - shape: circle
    size: 0.19
    shading: black
    at: [0.17, 0.5]
  - shape: circle
    size: 0.19
    shading: black
    at: [0.39, 0.5]
  - shape: circle
    size: 0.19
    shading: black
    at: [0.61, 0.5]
  - shape: circle
    size: 0.19
    shading: white
    at: [0.83, 0.5]
- - shape: circle
    size: 0.19
    shading: black
    at: [0.17, 0.5]
  - shape: circle
    size: 0.19
    shading: black
    at: [0.39, 0.5]
  - shape: circle
    size: 0.19
    shading: white
    at: [0.61, 0.5]
  - shape: circle
    size: 0.19
    shading: white
    at: [0.83, 0.5]
- - shape: circle
    size: 0.19
    shading: white
    at: [0.17, 0.5]
  - shape: circle
    size: 0.19
    shading: white
    at: [0.39, 0.5]
  - shape: circle
    size: 0.19
    shading: white
    at: [0.61, 0.5]
  - shape: circle
    size: 0.19
    shading: white
    at: [0.83, 0.5]
answer: 2
