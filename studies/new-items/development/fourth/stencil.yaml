format: matrix-item/2
description: Every square of the first pattern is replaced by a small copy of the second.
tags: {kind: unusual}
matrix:
- - - ends:
      - [0.1, 0.1]
      - [0.1, 0.9]
      ink: grey
      stroke: 0.008
    - ends:
      - [0.1, 0.1]
      - [0.9, 0.1]
      ink: grey
      stroke: 0.008
    - ends:
      - [0.5, 0.1]
      - [0.5, 0.9]
      ink: grey
      stroke: 0.008
    - ends:
      - [0.1, 0.5]
      - [0.9, 0.5]
      ink: grey
      stroke: 0.008
    - ends:
      - [0.9, 0.1]
      - [0.9, 0.9]
      ink: grey
      stroke: 0.008
    - ends:
      - [0.1, 0.9]
      - [0.9, 0.9]
      ink: grey
      stroke: 0.008
    - shape: square
      size: 0.34
      shading: black
      at: [0.3, 0.3]
    - shape: square
      size: 0.34
      shading: black
      at: [0.7, 0.7]
  - - ends:
      - [0.1, 0.1]
      - [0.1, 0.9]
      ink: grey
      stroke: 0.008
    - ends:
      - [0.1, 0.1]
      - [0.9, 0.1]
      ink: grey
      stroke: 0.008
    - ends:
      - [0.5, 0.1]
      - [0.5, 0.9]
      ink: grey
      stroke: 0.008
    - ends:
      - [0.1, 0.5]
      - [0.9, 0.5]
      ink: grey
      stroke: 0.008
    - ends:
      - [0.9, 0.1]
      - [0.9, 0.9]
      ink: grey
      stroke: 0.008
    - ends:
      - [0.1, 0.9]
      - [0.9, 0.9]
      ink: grey
      stroke: 0.008
    - shape: square
      size: 0.34
      shading: black
      at: [0.3, 0.3]
    - shape: square
      size: 0.34
      shading: black
      at: [0.7, 0.3]
    - shape: square
      size: 0.34
      shading: black
      at: [0.3, 0.7]
  - - ends:
      - [0.1, 0.1]
      - [0.1, 0.9]
      ink: grey
      stroke: 0.008
    - ends:
      - [0.1, 0.1]
      - [0.9, 0.1]
      ink: grey
      stroke: 0.008
    - ends:
      - [0.5, 0.1]
      - [0.5, 0.9]
      ink: grey
      stroke: 0.008
    - ends:
      - [0.1, 0.5]
      - [0.9, 0.5]
      ink: grey
      stroke: 0.008
    - ends:
      - [0.9, 0.1]
      - [0.9, 0.9]
      ink: grey
      stroke: 0.008
    - ends:
      - [0.1, 0.9]
      - [0.9, 0.9]
      ink: grey
      stroke: 0.008
    - shape: square
      size: 0.16
      shading: black
      at: [0.19, 0.19]
    - shape: square
      size: 0.16
      shading: black
      at: [0.37, 0.19]
    - shape: square
      size: 0.16
      shading: black
      at: [0.19, 0.37]
    - shape: square
      size: 0.16
      shading: black
      at: [0.63, 0.63]
    - shape: square
      size: 0.16
      shading: black
      at: [0.81, 0.63]
    - shape: square
      size: 0.16
      shading: black
      at: [0.63, 0.81]
- - - ends:
      - [0.1, 0.1]
      - [0.1, 0.9]
      ink: grey
      stroke: 0.008
    - ends:
      - [0.1, 0.1]
      - [0.9, 0.1]
      ink: grey
      stroke: 0.008
    - ends:
      - [0.5, 0.1]
      - [0.5, 0.9]
      ink: grey
      stroke: 0.008
    - ends:
      - [0.1, 0.5]
      - [0.9, 0.5]
      ink: grey
      stroke: 0.008
    - ends:
      - [0.9, 0.1]
      - [0.9, 0.9]
      ink: grey
      stroke: 0.008
    - ends:
      - [0.1, 0.9]
      - [0.9, 0.9]
      ink: grey
      stroke: 0.008
    - shape: square
      size: 0.34
      shading: black
      at: [0.3, 0.3]
    - shape: square
      size: 0.34
      shading: black
      at: [0.7, 0.3]
    - shape: square
      size: 0.34
      shading: black
      at: [0.7, 0.7]
  - - ends:
      - [0.1, 0.1]
      - [0.1, 0.9]
      ink: grey
      stroke: 0.008
    - ends:
      - [0.1, 0.1]
      - [0.9, 0.1]
      ink: grey
      stroke: 0.008
    - ends:
      - [0.5, 0.1]
      - [0.5, 0.9]
      ink: grey
      stroke: 0.008
    - ends:
      - [0.1, 0.5]
      - [0.9, 0.5]
      ink: grey
      stroke: 0.008
    - ends:
      - [0.9, 0.1]
      - [0.9, 0.9]
      ink: grey
      stroke: 0.008
    - ends:
      - [0.1, 0.9]
      - [0.9, 0.9]
      ink: grey
      stroke: 0.008
    - shape: square
      size: 0.34
      shading: black
      at: [0.3, 0.7]
    - shape: square
      size: 0.34
      shading: black
      at: [0.7, 0.7]
  - - ends:
      - [0.1, 0.1]
      - [0.1, 0.9]
      ink: grey
      stroke: 0.008
    - ends:
      - [0.1, 0.1]
      - [0.9, 0.1]
      ink: grey
      stroke: 0.008
    - ends:
      - [0.5, 0.1]
      - [0.5, 0.9]
      ink: grey
      stroke: 0.008
    - ends:
      - [0.1, 0.5]
      - [0.9, 0.5]
      ink: grey
      stroke: 0.008
    - ends:
      - [0.9, 0.1]
      - [0.9, 0.9]
      ink: grey
      stroke: 0.008
    - ends:
      - [0.1, 0.9]
      - [0.9, 0.9]
      ink: grey
      stroke: 0.008
    - shape: square
      size: 0.16
      shading: black
      at: [0.19, 0.37]
    - shape: square
      size: 0.16
      shading: black
      at: [0.37, 0.37]
    - shape: square
      size: 0.16
      shading: black
      at: [0.63, 0.37]
    - shape: square
      size: 0.16
      shading: black
      at: [0.81, 0.37]
    - shape: square
      size: 0.16
      shading: black
      at: [0.63, 0.81]
    - shape: square
      size: 0.16
      shading: black
      at: [0.81, 0.81]
- - - ends:
      - [0.1, 0.1]
      - [0.1, 0.9]
      ink: grey
      stroke: 0.008
    - ends:
      - [0.1, 0.1]
      - [0.9, 0.1]
      ink: grey
      stroke: 0.008
    - ends:
      - [0.5, 0.1]
      - [0.5, 0.9]
      ink: grey
      stroke: 0.008
    - ends:
      - [0.1, 0.5]
      - [0.9, 0.5]
      ink: grey
      stroke: 0.008
    - ends:
      - [0.9, 0.1]
      - [0.9, 0.9]
      ink: grey
      stroke: 0.008
    - ends:
      - [0.1, 0.9]
      - [0.9, 0.9]
      ink: grey
      stroke: 0.008
    - shape: square
      size: 0.34
      shading: black
      at: [0.7, 0.3]
    - shape: square
      size: 0.34
      shading: black
      at: [0.3, 0.7]
    - shape: square
      size: 0.34
      shading: black
      at: [0.7, 0.7]
  - - ends:
      - [0.1, 0.1]
      - [0.1, 0.9]
      ink: grey
      stroke: 0.008
    - ends:
      - [0.1, 0.1]
      - [0.9, 0.1]
      ink: grey
      stroke: 0.008
    - ends:
      - [0.5, 0.1]
      - [0.5, 0.9]
      ink: grey
      stroke: 0.008
    - ends:
      - [0.1, 0.5]
      - [0.9, 0.5]
      ink: grey
      stroke: 0.008
    - ends:
      - [0.9, 0.1]
      - [0.9, 0.9]
      ink: grey
      stroke: 0.008
    - ends:
      - [0.1, 0.9]
      - [0.9, 0.9]
      ink: grey
      stroke: 0.008
    - shape: square
      size: 0.34
      shading: black
      at: [0.7, 0.3]
    - shape: square
      size: 0.34
      shading: black
      at: [0.3, 0.7]
  - '?'
options:
- - ends:
    - [0.1, 0.1]
    - [0.1, 0.9]
    ink: grey
    stroke: 0.008
  - ends:
    - [0.1, 0.1]
    - [0.9, 0.1]
    ink: grey
    stroke: 0.008
  - ends:
    - [0.5, 0.1]
    - [0.5, 0.9]
    ink: grey
    stroke: 0.008
  - ends:
    - [0.1, 0.5]
    - [0.9, 0.5]
    ink: grey
    stroke: 0.008
  - ends:
    - [0.9, 0.1]
    - [0.9, 0.9]
    ink: grey
    stroke: 0.008
  - ends:
    - [0.1, 0.9]
    - [0.9, 0.9]
    ink: grey
    stroke: 0.008
  - shape: square
    size: 0.16
    shading: black
    at: [0.81, 0.19]
  - shape: square
    size: 0.16
    shading: black
    at: [0.63, 0.37]
  - shape: square
    size: 0.16
    shading: black
    at: [0.37, 0.63]
  - shape: square
    size: 0.16
    shading: black
    at: [0.19, 0.81]
  - shape: square
    size: 0.16
    shading: black
    at: [0.81, 0.63]
  - shape: square
    size: 0.16
    shading: black
    at: [0.63, 0.81]
- - ends:
    - [0.1, 0.1]
    - [0.1, 0.9]
    ink: grey
    stroke: 0.008
  - ends:
    - [0.1, 0.1]
    - [0.9, 0.1]
    ink: grey
    stroke: 0.008
  - ends:
    - [0.5, 0.1]
    - [0.5, 0.9]
    ink: grey
    stroke: 0.008
  - ends:
    - [0.1, 0.5]
    - [0.9, 0.5]
    ink: grey
    stroke: 0.008
  - ends:
    - [0.9, 0.1]
    - [0.9, 0.9]
    ink: grey
    stroke: 0.008
  - ends:
    - [0.1, 0.9]
    - [0.9, 0.9]
    ink: grey
    stroke: 0.008
  - shape: square
    size: 0.16
    shading: black
    at: [0.81, 0.19]
  - shape: square
    size: 0.16
    shading: black
    at: [0.63, 0.37]
  - shape: square
    size: 0.16
    shading: black
    at: [0.81, 0.37]
  - shape: square
    size: 0.16
    shading: black
    at: [0.37, 0.63]
  - shape: square
    size: 0.16
    shading: black
    at: [0.19, 0.81]
  - shape: square
    size: 0.16
    shading: black
    at: [0.37, 0.81]
- - ends:
    - [0.1, 0.1]
    - [0.1, 0.9]
    ink: grey
    stroke: 0.008
  - ends:
    - [0.1, 0.1]
    - [0.9, 0.1]
    ink: grey
    stroke: 0.008
  - ends:
    - [0.5, 0.1]
    - [0.5, 0.9]
    ink: grey
    stroke: 0.008
  - ends:
    - [0.1, 0.5]
    - [0.9, 0.5]
    ink: grey
    stroke: 0.008
  - ends:
    - [0.9, 0.1]
    - [0.9, 0.9]
    ink: grey
    stroke: 0.008
  - ends:
    - [0.1, 0.9]
    - [0.9, 0.9]
    ink: grey
    stroke: 0.008
  - shape: square
    size: 0.16
    shading: black
    at: [0.63, 0.19]
  - shape: square
    size: 0.16
    shading: black
    at: [0.81, 0.37]
  - shape: square
    size: 0.16
    shading: black
    at: [0.19, 0.63]
  - shape: square
    size: 0.16
    shading: black
    at: [0.37, 0.81]
  - shape: square
    size: 0.16
    shading: black
    at: [0.63, 0.63]
  - shape: square
    size: 0.16
    shading: black
    at: [0.81, 0.81]
- - ends:
    - [0.1, 0.1]
    - [0.1, 0.9]
    ink: grey
    stroke: 0.008
  - ends:
    - [0.1, 0.1]
    - [0.9, 0.1]
    ink: grey
    stroke: 0.008
  - ends:
    - [0.5, 0.1]
    - [0.5, 0.9]
    ink: grey
    stroke: 0.008
  - ends:
    - [0.1, 0.5]
    - [0.9, 0.5]
    ink: grey
    stroke: 0.008
  - ends:
    - [0.9, 0.1]
    - [0.9, 0.9]
    ink: grey
    stroke: 0.008
  - ends:
    - [0.1, 0.9]
    - [0.9, 0.9]
    ink: grey
    stroke: 0.008
  - shape: square
    size: 0.16
    shading: black
    at: [0.81, 0.19]
  - shape: square
    size: 0.16
    shading: black
    at: [0.63, 0.37]
  - shape: square
    size: 0.16
    shading: black
    at: [0.81, 0.37]
  - shape: square
    size: 0.16
    shading: black
    at: [0.37, 0.63]
  - shape: square
    size: 0.16
    shading: black
    at: [0.19, 0.81]
  - shape: square
    size: 0.16
    shading: black
    at: [0.37, 0.81]
  - shape: square
    size: 0.16
    shading: black
    at: [0.81, 0.63]
  - shape: square
    size: 0.16
    shading: black
    at: [0.63, 0.81]
  - shape: square
    size: 0.16
    shading: black
    at: [0.81, 0.81]
- - ends:
    - [0.1, 0.1]
    - [0.1, 0.9]
    ink: grey
    stroke: 0.008
  - ends:
    - [0.1, 0.1]
    - [0.9, 0.1]
    ink: grey
    stroke: 0.008
  - ends:
    - [0.5, 0.1]
    - [0.5, 0.9]
    ink: grey
    stroke: 0.008
  - ends:
    - [0.1, 0.5]
    - [0.9, 0.5]
    ink: grey
    stroke: 0.008
  - ends:
    - [0.9, 0.1]
    - [0.9, 0.9]
    ink: grey
    stroke: 0.008
  - ends:
    - [0.1, 0.9]
    - [0.9, 0.9]
    ink: grey
    stroke: 0.008
  - shape: square
    size: 0.16
    shading: black
    at: [0.81, 0.19]
  - shape: square
    size: 0.16
    shading: black
    at: [0.63, 0.37]
  - shape: square
    size: 0.16
    shading: black
    at: [0.37, 0.63]
  - shape: square
    size: 0.16
    shading: black
    at: [0.19, 0.81]
- - ends:
    - [0.1, 0.1]
    - [0.1, 0.9]
    ink: grey
    stroke: 0.008
  - ends:
    - [0.1, 0.1]
    - [0.9, 0.1]
    ink: grey
    stroke: 0.008
  - ends:
    - [0.5, 0.1]
    - [0.5, 0.9]
    ink: grey
    stroke: 0.008
  - ends:
    - [0.1, 0.5]
    - [0.9, 0.5]
    ink: grey
    stroke: 0.008
  - ends:
    - [0.9, 0.1]
    - [0.9, 0.9]
    ink: grey
    stroke: 0.008
  - ends:
    - [0.1, 0.9]
    - [0.9, 0.9]
    ink: grey
    stroke: 0.008
  - shape: square
    size: 0.16
    shading: black
    at: [0.63, 0.19]
  - shape: square
    size: 0.16
    shading: black
    at: [0.81, 0.37]
  - shape: square
    size: 0.16
    shading: black
    at: [0.19, 0.63]
  - shape: square
    size: 0.16
    shading: black
    at: [0.37, 0.81]
answer: 1
