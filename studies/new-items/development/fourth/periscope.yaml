format: matrix-item/2
description: The dot marks where the beam leaves the box after bouncing off the mirrors.
tags: {kind: unusual}
matrix:
- - - {shape: square, size: 0.6, ink: grey}
    - shape: arrow
      size: 0.16
      orientation: 90
      colour: red
      at: [0.1, 0.5]
  - - {shape: square, size: 0.6, ink: grey}
    - ends:
      - [0.43, 0.57]
      - [0.57, 0.43]
      stroke: 0.035
  - - {shape: square, size: 0.6, ink: grey}
    - shape: circle
      size: 0.11
      colour: red
      at: [0.5, 0.1]
- - - {shape: square, size: 0.6, ink: grey}
    - shape: arrow
      size: 0.16
      orientation: 90
      colour: red
      at: [0.1, 0.3]
  - - {shape: square, size: 0.6, ink: grey}
    - ends:
      - [0.23, 0.23]
      - [0.37, 0.37]
      stroke: 0.035
    - ends:
      - [0.23, 0.63]
      - [0.37, 0.77]
      stroke: 0.035
  - - {shape: square, size: 0.6, ink: grey}
    - shape: circle
      size: 0.11
      colour: red
      at: [0.9, 0.7]
- - - {shape: square, size: 0.6, ink: grey}
    - shape: arrow
      size: 0.16
      orientation: 90
      colour: red
      at: [0.1, 0.7]
  - - {shape: square, size: 0.6, ink: grey}
    - ends:
      - [0.63, 0.77]
      - [0.77, 0.63]
      stroke: 0.035
    - ends:
      - [0.63, 0.23]
      - [0.77, 0.37]
      stroke: 0.035
  - '?'
options:
- - {shape: square, size: 0.6, ink: grey}
  - shape: circle
    size: 0.11
    colour: red
    at: [0.3, 0.1]
- - {shape: square, size: 0.6, ink: grey}
  - shape: circle
    size: 0.11
    colour: red
    at: [0.3, 0.9]
- - {shape: square, size: 0.6, ink: grey}
  - shape: circle
    size: 0.11
    colour: red
    at: [0.7, 0.1]
- - {shape: square, size: 0.6, ink: grey}
  - shape: circle
    size: 0.11
    colour: red
    at: [0.1, 0.3]
- - {shape: square, size: 0.6, ink: grey}
  - shape: circle
    size: 0.11
    colour: red
    at: [0.7, 0.9]
- - {shape: square, size: 0.6, ink: grey}
  - shape: circle
    size: 0.11
    colour: red
    at: [0.9, 0.7]
- - {shape: square, size: 0.6, ink: grey}
  - shape: circle
    size: 0.11
    colour: red
    at: [0.9, 0.3]
- - {shape: square, size: 0.6, ink: grey}
  - shape: circle
    size: 0.11
    colour: red
    at: [0.1, 0.7]
answer: 4
