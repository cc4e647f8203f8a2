format: matrix-item/2
description: The filled places become empty and the empty ones filled.
tags: {kind: unusual}
analogy:
- - ends:
    - [0.08, 0.08]
    - [0.92, 0.08]
    stroke: 0.01
  - ends:
    - [0.08, 0.36]
    - [0.92, 0.36]
    stroke: 0.01
  - ends:
    - [0.08, 0.64]
    - [0.92, 0.64]
    stroke: 0.01
  - ends:
    - [0.08, 0.92]
    - [0.92, 0.92]
    stroke: 0.01
  - ends:
    - [0.08, 0.08]
    - [0.08, 0.92]
    stroke: 0.01
  - ends:
    - [0.36, 0.08]
    - [0.36, 0.92]
    stroke: 0.01
  - ends:
    - [0.64, 0.08]
    - [0.64, 0.92]
    stroke: 0.01
  - ends:
    - [0.92, 0.08]
    - [0.92, 0.92]
    stroke: 0.01
  - shape: square
    size: 0.22
    shading: black
    at: [0.22, 0.22]
  - shape: square
    size: 0.22
    shading: black
    at: [0.5, 0.22]
  - shape: square
    size: 0.22
    shading: black
    at: [0.5, 0.5]
  - shape: square
    size: 0.22
    shading: black
    at: [0.78, 0.78]
- - ends:
    - [0.08, 0.08]
    - [0.92, 0.08]
    stroke: 0.01
  - ends:
    - [0.08, 0.36]
    - [0.92, 0.36]
    stroke: 0.01
  - ends:
    - [0.08, 0.64]
    - [0.92, 0.64]
    stroke: 0.01
  - ends:
    - [0.08, 0.92]
    - [0.92, 0.92]
    stroke: 0.01
  - ends:
    - [0.08, 0.08]
    - [0.08, 0.92]
    stroke: 0.01
  - ends:
    - [0.36, 0.08]
    - [0.36, 0.92]
    stroke: 0.01
  - ends:
    - [0.64, 0.08]
    - [0.64, 0.92]
    stroke: 0.01
  - ends:
    - [0.92, 0.08]
    - [0.92, 0.92]
    stroke: 0.01
  - shape: square
    size: 0.22
    shading: black
    at: [0.78, 0.22]
  - shape: square
    size: 0.22
    shading: black
    at: [0.22, 0.5]
  - shape: square
    size: 0.22
    shading: black
    at: [0.78, 0.5]
  - shape: square
    size: 0.22
    shading: black
    at: [0.22, 0.78]
  - shape: square
    size: 0.22
    shading: black
    at: [0.5, 0.78]
- - ends:
    - [0.08, 0.08]
    - [0.92, 0.08]
    stroke: 0.01
  - ends:
    - [0.08, 0.36]
    - [0.92, 0.36]
    stroke: 0.01
  - ends:
    - [0.08, 0.64]
    - [0.92, 0.64]
    stroke: 0.01
  - ends:
    - [0.08, 0.92]
    - [0.92, 0.92]
    stroke: 0.01
  - ends:
    - [0.08, 0.08]
    - [0.08, 0.92]
    stroke: 0.01
  - ends:
    - [0.36, 0.08]
    - [0.36, 0.92]
    stroke: 0.01
  - ends:
    - [0.64, 0.08]
    - [0.64, 0.92]
    stroke: 0.01
  - ends:
    - [0.92, 0.08]
    - [0.92, 0.92]
    stroke: 0.01
  - shape: square
    size: 0.22
    shading: black
    at: [0.5, 0.22]
  - shape: square
    size: 0.22
    shading: black
    at: [0.78, 0.22]
  - shape: square
    size: 0.22
    shading: black
    at: [0.78, 0.5]
  - shape: square
    size: 0.22
    shading: black
    at: [0.22, 0.78]
- '?'
options:
- - ends:
    - [0.08, 0.08]
    - [0.92, 0.08]
    stroke: 0.01
  - ends:
    - [0.08, 0.36]
    - [0.92, 0.36]
    stroke: 0.01
  - ends:
    - [0.08, 0.64]
    - [0.92, 0.64]
    stroke: 0.01
  - ends:
    - [0.08, 0.92]
    - [0.92, 0.92]
    stroke: 0.01
  - ends:
    - [0.08, 0.08]
    - [0.08, 0.92]
    stroke: 0.01
  - ends:
    - [0.36, 0.08]
    - [0.36, 0.92]
    stroke: 0.01
  - ends:
    - [0.64, 0.08]
    - [0.64, 0.92]
    stroke: 0.01
  - ends:
    - [0.92, 0.08]
    - [0.92, 0.92]
    stroke: 0.01
  - shape: square
    size: 0.22
    shading: black
    at: [0.22, 0.22]
  - shape: square
    size: 0.22
    shading: black
    at: [0.22, 0.5]
  - shape: square
    size: 0.22
    shading: black
    at: [0.5, 0.5]
  - shape: square
    size: 0.22
    shading: black
    at: [0.5, 0.78]
  - shape: square
    size: 0.22
    shading: black
    at: [0.78, 0.78]
- - ends:
    - [0.08, 0.08]
    - [0.92, 0.08]
    stroke: 0.01
  - ends:
    - [0.08, 0.36]
    - [0.92, 0.36]
    stroke: 0.01
  - ends:
    - [0.08, 0.64]
    - [0.92, 0.64]
    stroke: 0.01
  - ends:
    - [0.08, 0.92]
    - [0.92, 0.92]
    stroke: 0.01
  - ends:
    - [0.08, 0.08]
    - [0.08, 0.92]
    stroke: 0.01
  - ends:
    - [0.36, 0.08]
    - [0.36, 0.92]
    stroke: 0.01
  - ends:
    - [0.64, 0.08]
    - [0.64, 0.92]
    stroke: 0.01
  - ends:
    - [0.92, 0.08]
    - [0.92, 0.92]
    stroke: 0.01
  - shape: square
    size: 0.22
    shading: black
    at: [0.78, 0.22]
  - shape: square
    size: 0.22
    shading: black
    at: [0.22, 0.5]
  - shape: square
    size: 0.22
    shading: black
    at: [0.78, 0.5]
  - shape: square
    size: 0.22
    shading: black
    at: [0.22, 0.78]
  - shape: square
    size: 0.22
    shading: black
    at: [0.5, 0.78]
- - ends:
    - [0.08, 0.08]
    - [0.92, 0.08]
    stroke: 0.01
  - ends:
    - [0.08, 0.36]
    - [0.92, 0.36]
    stroke: 0.01
  - ends:
    - [0.08, 0.64]
    - [0.92, 0.64]
    stroke: 0.01
  - ends:
    - [0.08, 0.92]
    - [0.92, 0.92]
    stroke: 0.01
  - ends:
    - [0.08, 0.08]
    - [0.08, 0.92]
    stroke: 0.01
  - ends:
    - [0.36, 0.08]
    - [0.36, 0.92]
    stroke: 0.01
  - ends:
    - [0.64, 0.08]
    - [0.64, 0.92]
    stroke: 0.01
  - ends:
    - [0.92, 0.08]
    - [0.92, 0.92]
    stroke: 0.01
  - shape: square
    size: 0.22
    shading: black
    at: [0.22, 0.22]
  - shape: square
    size: 0.22
    shading: black
    at: [0.5, 0.22]
  - shape: square
    size: 0.22
    shading: black
    at: [0.5, 0.5]
  - shape: square
    size: 0.22
    shading: black
    at: [0.78, 0.5]
  - shape: square
    size: 0.22
    shading: black
    at: [0.78, 0.78]
- - ends:
    - [0.08, 0.08]
    - [0.92, 0.08]
    stroke: 0.01
  - ends:
    - [0.08, 0.36]
    - [0.92, 0.36]
    stroke: 0.01
  - ends:
    - [0.08, 0.64]
    - [0.92, 0.64]
    stroke: 0.01
  - ends:
    - [0.08, 0.92]
    - [0.92, 0.92]
    stroke: 0.01
  - ends:
    - [0.08, 0.08]
    - [0.08, 0.92]
    stroke: 0.01
  - ends:
    - [0.36, 0.08]
    - [0.36, 0.92]
    stroke: 0.01
  - ends:
    - [0.64, 0.08]
    - [0.64, 0.92]
    stroke: 0.01
  - ends:
    - [0.92, 0.08]
    - [0.92, 0.92]
    stroke: 0.01
  - shape: square
    size: 0.22
    shading: black
    at: [0.22, 0.22]
  - shape: square
    size: 0.22
    shading: black
    at: [0.22, 0.5]
  - shape: square
    size: 0.22
    shading: black
    at: [0.5, 0.5]
  - shape: square
    size: 0.22
    shading: black
    at: [0.22, 0.78]
  - shape: square
    size: 0.22
    shading: black
    at: [0.78, 0.78]
- - ends:
    - [0.08, 0.08]
    - [0.92, 0.08]
    stroke: 0.01
  - ends:
    - [0.08, 0.36]
    - [0.92, 0.36]
    stroke: 0.01
  - ends:
    - [0.08, 0.64]
    - [0.92, 0.64]
    stroke: 0.01
  - ends:
    - [0.08, 0.92]
    - [0.92, 0.92]
    stroke: 0.01
  - ends:
    - [0.08, 0.08]
    - [0.08, 0.92]
    stroke: 0.01
  - ends:
    - [0.36, 0.08]
    - [0.36, 0.92]
    stroke: 0.01
  - ends:
    - [0.64, 0.08]
    - [0.64, 0.92]
    stroke: 0.01
  - ends:
    - [0.92, 0.08]
    - [0.92, 0.92]
    stroke: 0.01
  - shape: square
    size: 0.22
    shading: black
    at: [0.22, 0.22]
  - shape: square
    size: 0.22
    shading: black
    at: [0.22, 0.5]
  - shape: square
    size: 0.22
    shading: black
    at: [0.22, 0.78]
  - shape: square
    size: 0.22
    shading: black
    at: [0.5, 0.78]
- - ends:
    - [0.08, 0.08]
    - [0.92, 0.08]
    stroke: 0.01
  - ends:
    - [0.08, 0.36]
    - [0.92, 0.36]
    stroke: 0.01
  - ends:
    - [0.08, 0.64]
    - [0.92, 0.64]
    stroke: 0.01
  - ends:
    - [0.08, 0.92]
    - [0.92, 0.92]
    stroke: 0.01
  - ends:
    - [0.08, 0.08]
    - [0.08, 0.92]
    stroke: 0.01
  - ends:
    - [0.36, 0.08]
    - [0.36, 0.92]
    stroke: 0.01
  - ends:
    - [0.64, 0.08]
    - [0.64, 0.92]
    stroke: 0.01
  - ends:
    - [0.92, 0.08]
    - [0.92, 0.92]
    stroke: 0.01
  - shape: square
    size: 0.22
    shading: black
    at: [0.5, 0.22]
  - shape: square
    size: 0.22
    shading: black
    at: [0.78, 0.22]
  - shape: square
    size: 0.22
    shading: black
    at: [0.5, 0.5]
  - shape: square
    size: 0.22
    shading: black
    at: [0.78, 0.5]
  - shape: square
    size: 0.22
    shading: black
    at: [0.78, 0.78]
answer: 1
