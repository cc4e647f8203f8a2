format: matrix-item/2
description: Spokes are superimposed.
tags: {kind: classic}
matrix:
- - - shape: circle
      size: 0.07
      at: [0.5, 0.5]
      shading: black
    - ends:
      - [0.5, 0.5]
      - [0.5, 0.1]
      stroke: 0.03
    - ends:
      - [0.5, 0.5]
      - [0.783, 0.217]
      stroke: 0.03
  - - shape: circle
      size: 0.07
      at: [0.5, 0.5]
      shading: black
    - ends:
      - [0.5, 0.5]
      - [0.5, 0.9]
      stroke: 0.03
    - ends:
      - [0.5, 0.5]
      - [0.1, 0.5]
      stroke: 0.03
  - - shape: circle
      size: 0.07
      at: [0.5, 0.5]
      shading: black
    - ends:
      - [0.5, 0.5]
      - [0.5, 0.1]
      stroke: 0.03
    - ends:
      - [0.5, 0.5]
      - [0.783, 0.217]
      stroke: 0.03
    - ends:
      - [0.5, 0.5]
      - [0.5, 0.9]
      stroke: 0.03
    - ends:
      - [0.5, 0.5]
      - [0.1, 0.5]
      stroke: 0.03
- - - shape: circle
      size: 0.07
      at: [0.5, 0.5]
      shading: black
    - ends:
      - [0.5, 0.5]
      - [0.9, 0.5]
      stroke: 0.03
    - ends:
      - [0.5, 0.5]
      - [0.217, 0.217]
      stroke: 0.03
  - - shape: circle
      size: 0.07
      at: [0.5, 0.5]
      shading: black
    - ends:
      - [0.5, 0.5]
      - [0.783, 0.783]
      stroke: 0.03
    - ends:
      - [0.5, 0.5]
      - [0.217, 0.783]
      stroke: 0.03
  - - shape: circle
      size: 0.07
      at: [0.5, 0.5]
      shading: black
    - ends:
      - [0.5, 0.5]
      - [0.9, 0.5]
      stroke: 0.03
    - ends:
      - [0.5, 0.5]
      - [0.783, 0.783]
      stroke: 0.03
    - ends:
      - [0.5, 0.5]
      - [0.217, 0.783]
      stroke: 0.03
    - ends:
      - [0.5, 0.5]
      - [0.217, 0.217]
      stroke: 0.03
- - - shape: circle
      size: 0.07
      at: [0.5, 0.5]
      shading: black
    - ends:
      - [0.5, 0.5]
      - [0.5, 0.1]
      stroke: 0.03
    - ends:
      - [0.5, 0.5]
      - [0.217, 0.783]
      stroke: 0.03
  - - shape: circle
      size: 0.07
      at: [0.5, 0.5]
      shading: black
    - ends:
      - [0.5, 0.5]
      - [0.783, 0.783]
      stroke: 0.03
    - ends:
      - [0.5, 0.5]
      - [0.1, 0.5]
      stroke: 0.03
  - '?'
options:
- - shape: circle
    size: 0.07
    at: [0.5, 0.5]
    shading: black
  - ends:
    - [0.5, 0.5]
    - [0.5, 0.1]
    stroke: 0.03
  - ends:
    - [0.5, 0.5]
    - [0.783, 0.217]
    stroke: 0.03
  - ends:
    - [0.5, 0.5]
    - [0.9, 0.5]
    stroke: 0.03
  - ends:
    - [0.5, 0.5]
    - [0.783, 0.783]
    stroke: 0.03
  - ends:
    - [0.5, 0.5]
    - [0.217, 0.783]
    stroke: 0.03
- - shape: circle
    size: 0.07
    at: [0.5, 0.5]
    shading: black
  - ends:
    - [0.5, 0.5]
    - [0.5, 0.1]
    stroke: 0.03
  - ends:
    - [0.5, 0.5]
    - [0.783, 0.217]
    stroke: 0.03
  - ends:
    - [0.5, 0.5]
    - [0.9, 0.5]
    stroke: 0.03
  - ends:
    - [0.5, 0.5]
    - [0.783, 0.783]
    stroke: 0.03
  - ends:
    - [0.5, 0.5]
    - [0.217, 0.783]
    stroke: 0.03
  - ends:
    - [0.5, 0.5]
    - [0.1, 0.5]
    stroke: 0.03
- - shape: circle
    size: 0.07
    at: [0.5, 0.5]
    shading: black
  - ends:
    - [0.5, 0.5]
    - [0.5, 0.1]
    stroke: 0.03
  - ends:
    - [0.5, 0.5]
    - [0.9, 0.5]
    stroke: 0.03
  - ends:
    - [0.5, 0.5]
    - [0.783, 0.783]
    stroke: 0.03
  - ends:
    - [0.5, 0.5]
    - [0.217, 0.783]
    stroke: 0.03
  - ends:
    - [0.5, 0.5]
    - [0.1, 0.5]
    stroke: 0.03
- - shape: circle
    size: 0.07
    at: [0.5, 0.5]
    shading: black
  - ends:
    - [0.5, 0.5]
    - [0.5, 0.1]
    stroke: 0.03
  - ends:
    - [0.5, 0.5]
    - [0.783, 0.217]
    stroke: 0.03
  - ends:
    - [0.5, 0.5]
    - [0.783, 0.783]
    stroke: 0.03
  - ends:
    - [0.5, 0.5]
    - [0.217, 0.783]
    stroke: 0.03
- - shape: circle
    size: 0.07
    at: [0.5, 0.5]
    shading: black
  - ends:
    - [0.5, 0.5]
    - [0.5, 0.1]
    stroke: 0.03
  - ends:
    - [0.5, 0.5]
    - [0.783, 0.217]
    stroke: 0.03
  - ends:
    - [0.5, 0.5]
    - [0.783, 0.783]
    stroke: 0.03
  - ends:
    - [0.5, 0.5]
    - [0.217, 0.783]
    stroke: 0.03
  - ends:
    - [0.5, 0.5]
    - [0.1, 0.5]
    stroke: 0.03
- - shape: circle
    size: 0.07
    at: [0.5, 0.5]
    shading: black
  - ends:
    - [0.5, 0.5]
    - [0.5, 0.1]
    stroke: 0.03
  - ends:
    - [0.5, 0.5]
    - [0.9, 0.5]
    stroke: 0.03
  - ends:
    - [0.5, 0.5]
    - [0.783, 0.783]
    stroke: 0.03
  - ends:
    - [0.5, 0.5]
    - [0.217, 0.783]
    stroke: 0.03
- - shape: circle
    size: 0.07
    at: [0.5, 0.5]
    shading: black
  - ends:
    - [0.5, 0.5]
    - [0.5, 0.1]
    stroke: 0.03
  - ends:
    - [0.5, 0.5]
    - [0.783, 0.783]
    stroke: 0.03
  - ends:
    - [0.5, 0.5]
    - [0.217, 0.783]
    stroke: 0.03
  - ends:
    - [0.5, 0.5]
    - [0.1, 0.5]
    stroke: 0.03
- - shape: circle
    size: 0.07
    at: [0.5, 0.5]
    shading: black
  - ends:
    - [0.5, 0.5]
    - [0.5, 0.1]
    stroke: 0.03
  - ends:
    - [0.5, 0.5]
    - [0.783, 0.783]
    stroke: 0.03
  - ends:
    - [0.5, 0.5]
    - [0.217, 0.783]
    stroke: 0.03
answer: 7
