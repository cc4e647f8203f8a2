format: matrix-item/2
description: A snake of three crawls clockwise round the edge, two squares at a time, with its black head in front.
tags: {kind: unusual}
series:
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
    at: [0.5, 0.22]
  - shape: circle
    size: 0.2
    shading: white
    at: [0.78, 0.22]
  - shape: circle
    size: 0.2
    shading: black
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
    at: [0.78, 0.5]
  - shape: circle
    size: 0.2
    shading: white
    at: [0.78, 0.78]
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
    shading: white
    at: [0.5, 0.78]
  - shape: circle
    size: 0.2
    shading: white
    at: [0.22, 0.78]
  - shape: circle
    size: 0.2
    shading: black
    at: [0.22, 0.5]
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
    at: [0.22, 0.5]
  - shape: circle
    size: 0.2
    shading: white
    at: [0.22, 0.22]
  - shape: circle
    size: 0.2
    shading: black
    at: [0.5, 0.22]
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
    at: [0.5, 0.22]
  - shape: circle
    size: 0.2
    shading: white
    at: [0.78, 0.22]
  - shape: circle
    size: 0.2
    shading: black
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
    at: [0.78, 0.5]
  - shape: circle
    size: 0.2
    shading: white
    at: [0.78, 0.78]
  - shape: circle
    size: 0.2
    shading: black
    at: [0.5, 0.78]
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
    at: [0.22, 0.5]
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
    at: [0.22, 0.78]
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
    at: [0.22, 0.5]
  - shape: circle
    size: 0.2
    shading: white
    at: [0.22, 0.22]
  - shape: circle
    size: 0.2
    shading: black
    at: [0.5, 0.22]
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
    at: [0.5, 0.78]
  - shape: circle
    size: 0.2
    shading: white
    at: [0.22, 0.78]
  - shape: circle
    size: 0.2
    shading: black
    at: [0.22, 0.5]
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
    shading: white
    at: [0.22, 0.5]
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
    shading: black
    at: [0.22, 0.5]
  - shape: circle
    size: 0.2
    shading: white
    at: [0.22, 0.22]
  - shape: circle
    size: 0.2
    shading: white
    at: [0.5, 0.22]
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
    at: [0.5, 0.78]
  - shape: circle
    size: 0.2
    shading: white
    at: [0.22, 0.78]
  - shape: circle
    size: 0.2
    shading: white
    at: [0.22, 0.5]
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
    shading: white
    at: [0.5, 0.78]
  - shape: circle
    size: 0.2
    shading: black
    at: [0.22, 0.78]
answer: 4
