format: matrix-item/2
description: A line joins the discs in order of size, first three of them and then all four.
tags: {kind: unusual}
matrix:
- - - shape: circle
      size: 0.08
      shading: grey
      at: [0.2, 0.2]
    - shape: circle
      size: 0.155
      shading: grey
      at: [0.8, 0.2]
    - shape: circle
      size: 0.23
      shading: grey
      at: [0.2, 0.8]
    - shape: circle
      size: 0.305
      shading: grey
      at: [0.8, 0.8]
  - - ends:
      - [0.2, 0.2]
      - [0.8, 0.2]
      stroke: 0.03
    - ends:
      - [0.8, 0.2]
      - [0.2, 0.8]
      stroke: 0.03
  - - ends:
      - [0.2, 0.2]
      - [0.8, 0.2]
      stroke: 0.03
    - ends:
      - [0.8, 0.2]
      - [0.2, 0.8]
      stroke: 0.03
    - ends:
      - [0.2, 0.8]
      - [0.8, 0.8]
      stroke: 0.03
- - - shape: circle
      size: 0.08
      shading: grey
      at: [0.2, 0.8]
    - shape: circle
      size: 0.155
      shading: grey
      at: [0.2, 0.2]
    - shape: circle
      size: 0.23
      shading: grey
      at: [0.8, 0.2]
    - shape: circle
      size: 0.305
      shading: grey
      at: [0.8, 0.8]
  - - ends:
      - [0.2, 0.8]
      - [0.2, 0.2]
      stroke: 0.03
    - ends:
      - [0.2, 0.2]
      - [0.8, 0.2]
      stroke: 0.03
  - - ends:
      - [0.2, 0.8]
      - [0.2, 0.2]
      stroke: 0.03
    - ends:
      - [0.2, 0.2]
      - [0.8, 0.2]
      stroke: 0.03
    - ends:
      - [0.8, 0.2]
      - [0.8, 0.8]
      stroke: 0.03
- - - shape: circle
      size: 0.08
      shading: grey
      at: [0.8, 0.8]
    - shape: circle
      size: 0.155
      shading: grey
      at: [0.8, 0.2]
    - shape: circle
      size: 0.23
      shading: grey
      at: [0.2, 0.8]
    - shape: circle
      size: 0.305
      shading: grey
      at: [0.2, 0.2]
  - - ends:
      - [0.8, 0.8]
      - [0.8, 0.2]
      stroke: 0.03
    - ends:
      - [0.8, 0.2]
      - [0.2, 0.8]
      stroke: 0.03
  - '?'
options:
- - ends:
    - [0.8, 0.8]
    - [0.8, 0.2]
    stroke: 0.03
  - ends:
    - [0.8, 0.2]
    - [0.2, 0.8]
    stroke: 0.03
  - ends:
    - [0.2, 0.8]
    - [0.2, 0.2]
    stroke: 0.03
- - ends:
    - [0.8, 0.2]
    - [0.2, 0.2]
    stroke: 0.03
  - ends:
    - [0.2, 0.2]
    - [0.8, 0.8]
    stroke: 0.03
  - ends:
    - [0.8, 0.8]
    - [0.2, 0.8]
    stroke: 0.03
- - ends:
    - [0.8, 0.2]
    - [0.8, 0.8]
    stroke: 0.03
  - ends:
    - [0.8, 0.8]
    - [0.2, 0.2]
    stroke: 0.03
  - ends:
    - [0.2, 0.2]
    - [0.2, 0.8]
    stroke: 0.03
- - ends:
    - [0.8, 0.2]
    - [0.2, 0.8]
    stroke: 0.03
  - ends:
    - [0.2, 0.8]
    - [0.8, 0.8]
    stroke: 0.03
  - ends:
    - [0.8, 0.8]
    - [0.2, 0.2]
    stroke: 0.03
- - ends:
    - [0.2, 0.2]
    - [0.8, 0.2]
    stroke: 0.03
  - ends:
    - [0.8, 0.2]
    - [0.8, 0.8]
    stroke: 0.03
  - ends:
    - [0.8, 0.8]
    - [0.2, 0.8]
    stroke: 0.03
- - ends:
    - [0.2, 0.8]
    - [0.8, 0.2]
    stroke: 0.03
  - ends:
    - [0.8, 0.2]
    - [0.8, 0.8]
    stroke: 0.03
  - ends:
    - [0.8, 0.8]
    - [0.2, 0.2]
    stroke: 0.03
- - ends:
    - [0.8, 0.8]
    - [0.2, 0.2]
    stroke: 0.03
  - ends:
    - [0.2, 0.2]
    - [0.8, 0.2]
    stroke: 0.03
  - ends:
    - [0.8, 0.2]
    - [0.2, 0.8]
    stroke: 0.03
- - ends:
    - [0.2, 0.2]
    - [0.2, 0.8]
    stroke: 0.03
  - ends:
    - [0.2, 0.8]
    - [0.8, 0.8]
    stroke: 0.03
  - ends:
    - [0.8, 0.8]
    - [0.8, 0.2]
    stroke: 0.03
answer: 1
