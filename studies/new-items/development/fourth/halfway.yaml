format: matrix-item/2
description: The red disc lies midway between the two black discs of the earlier cells.
tags: {kind: unusual}
backdrop:
- ends:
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
  - [0.26, 0.1]
  - [0.26, 0.9]
  ink: grey
  stroke: 0.008
- ends:
  - [0.1, 0.26]
  - [0.9, 0.26]
  ink: grey
  stroke: 0.008
- ends:
  - [0.42, 0.1]
  - [0.42, 0.9]
  ink: grey
  stroke: 0.008
- ends:
  - [0.1, 0.42]
  - [0.9, 0.42]
  ink: grey
  stroke: 0.008
- ends:
  - [0.58, 0.1]
  - [0.58, 0.9]
  ink: grey
  stroke: 0.008
- ends:
  - [0.1, 0.58]
  - [0.9, 0.58]
  ink: grey
  stroke: 0.008
- ends:
  - [0.74, 0.1]
  - [0.74, 0.9]
  ink: grey
  stroke: 0.008
- ends:
  - [0.1, 0.74]
  - [0.9, 0.74]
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
matrix:
- - shape: circle
    size: 0.13
    shading: black
    at: [0.18, 0.18]
  - shape: circle
    size: 0.13
    shading: black
    at: [0.82, 0.18]
  - shape: circle
    size: 0.13
    colour: red
    at: [0.5, 0.18]
- - shape: circle
    size: 0.13
    shading: black
    at: [0.18, 0.82]
  - shape: circle
    size: 0.13
    shading: black
    at: [0.5, 0.5]
  - shape: circle
    size: 0.13
    colour: red
    at: [0.34, 0.66]
- - shape: circle
    size: 0.13
    shading: black
    at: [0.82, 0.18]
  - shape: circle
    size: 0.13
    shading: black
    at: [0.5, 0.82]
  - '?'
options:
- shape: circle
  size: 0.13
  colour: red
  at: [0.5, 0.82]
- shape: circle
  size: 0.13
  colour: red
  at: [0.5, 0.5]
- shape: circle
  size: 0.13
  colour: red
  at: [0.34, 0.5]
- shape: circle
  size: 0.13
  colour: red
  at: [0.66, 0.5]
- shape: circle
  size: 0.13
  colour: red
  at: [0.34, 0.82]
- shape: circle
  size: 0.13
  colour: red
  at: [0.18, 0.5]
- shape: circle
  size: 0.13
  colour: red
  at: [0.66, 0.82]
- shape: circle
  size: 0.13
  colour: red
  at: [0.18, 0.82]
answer: 4
