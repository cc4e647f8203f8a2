format: matrix-item/2
description: The pattern turns a quarter clockwise and its shades are exchanged.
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
  - shape: circle
    size: 0.2
    shading: black
    at: [0.22, 0.22]
  - shape: circle
    size: 0.2
    shading: white
    at: [0.5, 0.22]
  - shape: circle
    size: 0.2
    shading: white
    at: [0.78, 0.5]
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
  - shape: circle
    size: 0.2
    shading: white
    at: [0.78, 0.22]
  - shape: circle
    size: 0.2
    shading: black
    at: [0.78, 0.5]
  - shape: circle
    size: 0.2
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
  - shape: circle
    size: 0.2
    shading: black
    at: [0.22, 0.78]
  - shape: circle
    size: 0.2
    shading: white
    at: [0.22, 0.5]
  - shape: circle
    size: 0.2
    shading: white
    at: [0.5, 0.5]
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
  - shape: circle
    size: 0.2
    shading: black
    at: [0.22, 0.78]
  - shape: circle
    size: 0.2
    shading: white
    at: [0.5, 0.78]
  - shape: circle
    size: 0.2
    shading: white
    at: [0.22, 0.22]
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
  - shape: circle
    size: 0.2
    shading: black
    at: [0.78, 0.78]
  - shape: circle
    size: 0.2
    shading: white
    at: [0.5, 0.78]
  - shape: circle
    size: 0.2
    shading: white
    at: [0.5, 0.5]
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
  - shape: circle
    size: 0.2
    shading: white
    at: [0.22, 0.22]
  - shape: circle
    size: 0.2
    shading: black
    at: [0.5, 0.22]
  - shape: circle
    size: 0.2
    shading: black
    at: [0.5, 0.5]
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
  - shape: circle
    size: 0.2
    shading: black
    at: [0.22, 0.22]
  - shape: circle
    size: 0.2
    shading: white
    at: [0.5, 0.22]
  - shape: circle
    size: 0.2
    shading: white
    at: [0.5, 0.5]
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
  - shape: circle
    size: 0.2
    shading: white
    at: [0.78, 0.22]
  - shape: circle
    size: 0.2
    shading: black
    at: [0.78, 0.5]
  - shape: circle
    size: 0.2
    shading: black
    at: [0.5, 0.5]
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
  - shape: circle
    size: 0.2
    shading: black
    at: [0.78, 0.22]
  - shape: circle
    size: 0.2
    shading: white
    at: [0.78, 0.5]
  - shape: circle
    size: 0.2
    shading: white
    at: [0.5, 0.5]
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
  - shape: circle
    size: 0.2
    shading: white
    at: [0.22, 0.78]
  - shape: circle
    size: 0.2
    shading: black
    at: [0.5, 0.78]
  - shape: circle
    size: 0.2
    shading: black
    at: [0.22, 0.22]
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
  - shape: circle
    size: 0.2
    shading: white
    at: [0.78, 0.78]
  - shape: circle
    size: 0.2
    shading: black
    at: [0.5, 0.78]
  - shape: circle
    size: 0.2
    shading: black
    at: [0.5, 0.5]
answer: 3
