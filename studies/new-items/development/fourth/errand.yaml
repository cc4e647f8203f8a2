format: matrix-item/2
description: The turtle takes one step for each arrow.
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
      - [0.3, 0.1]
      - [0.3, 0.9]
      ink: grey
      stroke: 0.008
    - ends:
      - [0.1, 0.3]
      - [0.9, 0.3]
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
      - [0.7, 0.1]
      - [0.7, 0.9]
      ink: grey
      stroke: 0.008
    - ends:
      - [0.1, 0.7]
      - [0.9, 0.7]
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
    - shape: turtle
      size: 0.18
      colour: green
      at: [0.2, 0.8]
  - - shape: arrow
      size: 0.19
      orientation: 0
      shading: black
      at: [0.28, 0.5]
    - shape: arrow
      size: 0.19
      orientation: 90
      shading: black
      at: [0.5, 0.5]
    - shape: arrow
      size: 0.19
      orientation: 90
      shading: black
      at: [0.72, 0.5]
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
      - [0.3, 0.1]
      - [0.3, 0.9]
      ink: grey
      stroke: 0.008
    - ends:
      - [0.1, 0.3]
      - [0.9, 0.3]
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
      - [0.7, 0.1]
      - [0.7, 0.9]
      ink: grey
      stroke: 0.008
    - ends:
      - [0.1, 0.7]
      - [0.9, 0.7]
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
    - shape: turtle
      size: 0.18
      colour: green
      at: [0.6, 0.6]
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
      - [0.3, 0.1]
      - [0.3, 0.9]
      ink: grey
      stroke: 0.008
    - ends:
      - [0.1, 0.3]
      - [0.9, 0.3]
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
      - [0.7, 0.1]
      - [0.7, 0.9]
      ink: grey
      stroke: 0.008
    - ends:
      - [0.1, 0.7]
      - [0.9, 0.7]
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
    - shape: turtle
      size: 0.18
      colour: green
      at: [0.6, 0.2]
  - - shape: arrow
      size: 0.19
      orientation: 180
      shading: black
      at: [0.28, 0.5]
    - shape: arrow
      size: 0.19
      orientation: 180
      shading: black
      at: [0.5, 0.5]
    - shape: arrow
      size: 0.19
      orientation: 270
      shading: black
      at: [0.72, 0.5]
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
      - [0.3, 0.1]
      - [0.3, 0.9]
      ink: grey
      stroke: 0.008
    - ends:
      - [0.1, 0.3]
      - [0.9, 0.3]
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
      - [0.7, 0.1]
      - [0.7, 0.9]
      ink: grey
      stroke: 0.008
    - ends:
      - [0.1, 0.7]
      - [0.9, 0.7]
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
    - shape: turtle
      size: 0.18
      colour: green
      at: [0.4, 0.6]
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
      - [0.3, 0.1]
      - [0.3, 0.9]
      ink: grey
      stroke: 0.008
    - ends:
      - [0.1, 0.3]
      - [0.9, 0.3]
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
      - [0.7, 0.1]
      - [0.7, 0.9]
      ink: grey
      stroke: 0.008
    - ends:
      - [0.1, 0.7]
      - [0.9, 0.7]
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
    - shape: turtle
      size: 0.18
      colour: green
      at: [0.8, 0.6]
  - - shape: arrow
      size: 0.19
      orientation: 270
      shading: black
      at: [0.17, 0.5]
    - shape: arrow
      size: 0.19
      orientation: 0
      shading: black
      at: [0.39, 0.5]
    - shape: arrow
      size: 0.19
      orientation: 270
      shading: black
      at: [0.61, 0.5]
    - shape: arrow
      size: 0.19
      orientation: 0
      shading: black
      at: [0.83, 0.5]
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
    - [0.3, 0.1]
    - [0.3, 0.9]
    ink: grey
    stroke: 0.008
  - ends:
    - [0.1, 0.3]
    - [0.9, 0.3]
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
    - [0.7, 0.1]
    - [0.7, 0.9]
    ink: grey
    stroke: 0.008
  - ends:
    - [0.1, 0.7]
    - [0.9, 0.7]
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
  - shape: turtle
    size: 0.18
    colour: green
    at: [0.4, 0.4]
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
    - [0.3, 0.1]
    - [0.3, 0.9]
    ink: grey
    stroke: 0.008
  - ends:
    - [0.1, 0.3]
    - [0.9, 0.3]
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
    - [0.7, 0.1]
    - [0.7, 0.9]
    ink: grey
    stroke: 0.008
  - ends:
    - [0.1, 0.7]
    - [0.9, 0.7]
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
  - shape: turtle
    size: 0.18
    colour: green
    at: [0.6, 0.2]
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
    - [0.3, 0.1]
    - [0.3, 0.9]
    ink: grey
    stroke: 0.008
  - ends:
    - [0.1, 0.3]
    - [0.9, 0.3]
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
    - [0.7, 0.1]
    - [0.7, 0.9]
    ink: grey
    stroke: 0.008
  - ends:
    - [0.1, 0.7]
    - [0.9, 0.7]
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
  - shape: turtle
    size: 0.18
    colour: green
    at: [0.2, 0.4]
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
    - [0.3, 0.1]
    - [0.3, 0.9]
    ink: grey
    stroke: 0.008
  - ends:
    - [0.1, 0.3]
    - [0.9, 0.3]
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
    - [0.7, 0.1]
    - [0.7, 0.9]
    ink: grey
    stroke: 0.008
  - ends:
    - [0.1, 0.7]
    - [0.9, 0.7]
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
  - shape: turtle
    size: 0.18
    colour: green
    at: [0.4, 0.2]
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
    - [0.3, 0.1]
    - [0.3, 0.9]
    ink: grey
    stroke: 0.008
  - ends:
    - [0.1, 0.3]
    - [0.9, 0.3]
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
    - [0.7, 0.1]
    - [0.7, 0.9]
    ink: grey
    stroke: 0.008
  - ends:
    - [0.1, 0.7]
    - [0.9, 0.7]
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
  - shape: turtle
    size: 0.18
    colour: green
    at: [0.6, 0.4]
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
    - [0.3, 0.1]
    - [0.3, 0.9]
    ink: grey
    stroke: 0.008
  - ends:
    - [0.1, 0.3]
    - [0.9, 0.3]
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
    - [0.7, 0.1]
    - [0.7, 0.9]
    ink: grey
    stroke: 0.008
  - ends:
    - [0.1, 0.7]
    - [0.9, 0.7]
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
  - shape: turtle
    size: 0.18
    colour: green
    at: [0.8, 0.2]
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
    - [0.3, 0.1]
    - [0.3, 0.9]
    ink: grey
    stroke: 0.008
  - ends:
    - [0.1, 0.3]
    - [0.9, 0.3]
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
    - [0.7, 0.1]
    - [0.7, 0.9]
    ink: grey
    stroke: 0.008
  - ends:
    - [0.1, 0.7]
    - [0.9, 0.7]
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
  - shape: turtle
    size: 0.18
    colour: green
    at: [0.2, 0.2]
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
    - [0.3, 0.1]
    - [0.3, 0.9]
    ink: grey
    stroke: 0.008
  - ends:
    - [0.1, 0.3]
    - [0.9, 0.3]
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
    - [0.7, 0.1]
    - [0.7, 0.9]
    ink: grey
    stroke: 0.008
  - ends:
    - [0.1, 0.7]
    - [0.9, 0.7]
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
  - shape: turtle
    size: 0.18
    colour: green
    at: [0.8, 0.4]
answer: 4
