format: matrix-item/2
description: Pipes continue in the same colour across every border between cells.
tags: {kind: unusual}
matrix:
- - - ends:
      - [0.5, 0.5]
      - [1.0, 0.5]
      stroke: 0.06
      ink: red
    - ends:
      - [0.5, 0.5]
      - [0.5, 1.0]
      stroke: 0.06
      ink: blue
    - shape: circle
      size: 0.16
      shading: black
      at: [0.5, 0.5]
  - - ends:
      - [0.5, 0.5]
      - [1.0, 0.5]
      stroke: 0.06
      ink: blue
    - ends:
      - [0.5, 0.5]
      - [0.5, 1.0]
      stroke: 0.06
      ink: red
    - ends:
      - [0.5, 0.5]
      - [0.0, 0.5]
      stroke: 0.06
      ink: red
    - shape: circle
      size: 0.16
      shading: black
      at: [0.5, 0.5]
  - - ends:
      - [0.5, 0.5]
      - [0.5, 1.0]
      stroke: 0.06
      ink: yellow
    - ends:
      - [0.5, 0.5]
      - [0.0, 0.5]
      stroke: 0.06
      ink: blue
    - shape: circle
      size: 0.16
      shading: black
      at: [0.5, 0.5]
- - - ends:
      - [0.5, 0.5]
      - [0.5, 0.0]
      stroke: 0.06
      ink: blue
    - ends:
      - [0.5, 0.5]
      - [1.0, 0.5]
      stroke: 0.06
      ink: yellow
    - ends:
      - [0.5, 0.5]
      - [0.5, 1.0]
      stroke: 0.06
      ink: red
    - shape: circle
      size: 0.16
      shading: black
      at: [0.5, 0.5]
  - '?'
  - - ends:
      - [0.5, 0.5]
      - [0.5, 0.0]
      stroke: 0.06
      ink: yellow
    - ends:
      - [0.5, 0.5]
      - [0.5, 1.0]
      stroke: 0.06
      ink: red
    - ends:
      - [0.5, 0.5]
      - [0.0, 0.5]
      stroke: 0.06
      ink: blue
    - shape: circle
      size: 0.16
      shading: black
      at: [0.5, 0.5]
- - - ends:
      - [0.5, 0.5]
      - [0.5, 0.0]
      stroke: 0.06
      ink: red
    - ends:
      - [0.5, 0.5]
      - [1.0, 0.5]
      stroke: 0.06
      ink: blue
    - shape: circle
      size: 0.16
      shading: black
      at: [0.5, 0.5]
  - - ends:
      - [0.5, 0.5]
      - [0.5, 0.0]
      stroke: 0.06
      ink: blue
    - ends:
      - [0.5, 0.5]
      - [1.0, 0.5]
      stroke: 0.06
      ink: yellow
    - ends:
      - [0.5, 0.5]
      - [0.0, 0.5]
      stroke: 0.06
      ink: blue
    - shape: circle
      size: 0.16
      shading: black
      at: [0.5, 0.5]
  - - ends:
      - [0.5, 0.5]
      - [0.5, 0.0]
      stroke: 0.06
      ink: red
    - ends:
      - [0.5, 0.5]
      - [0.0, 0.5]
      stroke: 0.06
      ink: yellow
    - shape: circle
      size: 0.16
      shading: black
      at: [0.5, 0.5]
options:
- - ends:
    - [0.5, 0.5]
    - [0.5, 0.0]
    stroke: 0.06
    ink: red
  - ends:
    - [0.5, 0.5]
    - [1.0, 0.5]
    stroke: 0.06
    ink: blue
  - ends:
    - [0.5, 0.5]
    - [0.5, 1.0]
    stroke: 0.06
    ink: blue
  - ends:
    - [0.5, 0.5]
    - [0.0, 0.5]
    stroke: 0.06
    ink: yellow
  - shape: circle
    size: 0.16
    shading: black
    at: [0.5, 0.5]
- - ends:
    - [0.5, 0.5]
    - [0.5, 0.0]
    stroke: 0.06
    ink: red
  - ends:
    - [0.5, 0.5]
    - [1.0, 0.5]
    stroke: 0.06
    ink: yellow
  - ends:
    - [0.5, 0.5]
    - [0.5, 1.0]
    stroke: 0.06
    ink: blue
  - ends:
    - [0.5, 0.5]
    - [0.0, 0.5]
    stroke: 0.06
    ink: yellow
  - shape: circle
    size: 0.16
    shading: black
    at: [0.5, 0.5]
- - ends:
    - [0.5, 0.5]
    - [0.5, 0.0]
    stroke: 0.06
    ink: blue
  - ends:
    - [0.5, 0.5]
    - [1.0, 0.5]
    stroke: 0.06
    ink: blue
  - ends:
    - [0.5, 0.5]
    - [0.5, 1.0]
    stroke: 0.06
    ink: blue
  - ends:
    - [0.5, 0.5]
    - [0.0, 0.5]
    stroke: 0.06
    ink: red
  - shape: circle
    size: 0.16
    shading: black
    at: [0.5, 0.5]
- - ends:
    - [0.5, 0.5]
    - [0.5, 0.0]
    stroke: 0.06
    ink: blue
  - ends:
    - [0.5, 0.5]
    - [1.0, 0.5]
    stroke: 0.06
    ink: blue
  - ends:
    - [0.5, 0.5]
    - [0.5, 1.0]
    stroke: 0.06
    ink: blue
  - ends:
    - [0.5, 0.5]
    - [0.0, 0.5]
    stroke: 0.06
    ink: yellow
  - shape: circle
    size: 0.16
    shading: black
    at: [0.5, 0.5]
- - ends:
    - [0.5, 0.5]
    - [0.5, 0.0]
    stroke: 0.06
    ink: blue
  - ends:
    - [0.5, 0.5]
    - [1.0, 0.5]
    stroke: 0.06
    ink: yellow
  - ends:
    - [0.5, 0.5]
    - [0.5, 1.0]
    stroke: 0.06
    ink: blue
  - ends:
    - [0.5, 0.5]
    - [0.0, 0.5]
    stroke: 0.06
    ink: yellow
  - shape: circle
    size: 0.16
    shading: black
    at: [0.5, 0.5]
- - ends:
    - [0.5, 0.5]
    - [0.5, 0.0]
    stroke: 0.06
    ink: blue
  - ends:
    - [0.5, 0.5]
    - [1.0, 0.5]
    stroke: 0.06
    ink: yellow
  - ends:
    - [0.5, 0.5]
    - [0.5, 1.0]
    stroke: 0.06
    ink: blue
  - ends:
    - [0.5, 0.5]
    - [0.0, 0.5]
    stroke: 0.06
    ink: red
  - shape: circle
    size: 0.16
    shading: black
    at: [0.5, 0.5]
- - ends:
    - [0.5, 0.5]
    - [0.5, 0.0]
    stroke: 0.06
    ink: red
  - ends:
    - [0.5, 0.5]
    - [1.0, 0.5]
    stroke: 0.06
    ink: blue
  - ends:
    - [0.5, 0.5]
    - [0.5, 1.0]
    stroke: 0.06
    ink: blue
  - ends:
    - [0.5, 0.5]
    - [0.0, 0.5]
    stroke: 0.06
    ink: red
  - shape: circle
    size: 0.16
    shading: black
    at: [0.5, 0.5]
- - ends:
    - [0.5, 0.5]
    - [0.5, 0.0]
    stroke: 0.06
    ink: red
  - ends:
    - [0.5, 0.5]
    - [1.0, 0.5]
    stroke: 0.06
    ink: yellow
  - ends:
    - [0.5, 0.5]
    - [0.5, 1.0]
    stroke: 0.06
    ink: blue
  - ends:
    - [0.5, 0.5]
    - [0.0, 0.5]
    stroke: 0.06
    ink: red
  - shape: circle
    size: 0.16
    shading: black
    at: [0.5, 0.5]
answer: 1
