format: matrix-item/2
description: The rectangle is the smallest that contains the dots of both earlier cells.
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
- - - shape: circle
      size: 0.09
      shading: black
      at: [0.34, 0.18]
    - shape: circle
      size: 0.09
      shading: black
      at: [0.5, 0.34]
  - - shape: circle
      size: 0.09
      shading: black
      at: [0.34, 0.34]
    - shape: circle
      size: 0.09
      shading: black
      at: [0.66, 0.5]
  - shape: rectangle
    size: 0.32
    aspect: 1.0
    colour: sky
    at: [0.5, 0.34]
- - - shape: circle
      size: 0.09
      shading: black
      at: [0.18, 0.5]
    - shape: circle
      size: 0.09
      shading: black
      at: [0.5, 0.66]
  - - shape: circle
      size: 0.09
      shading: black
      at: [0.82, 0.66]
    - shape: circle
      size: 0.09
      shading: black
      at: [0.34, 0.82]
  - shape: rectangle
    size: 0.64
    aspect: 2.0
    colour: sky
    at: [0.5, 0.66]
- - - shape: circle
      size: 0.09
      shading: black
      at: [0.5, 0.34]
    - shape: circle
      size: 0.09
      shading: black
      at: [0.66, 0.5]
  - - shape: circle
      size: 0.09
      shading: black
      at: [0.5, 0.66]
    - shape: circle
      size: 0.09
      shading: black
      at: [0.34, 0.82]
  - '?'
options:
- shape: rectangle
  size: 0.48
  aspect: 1.0
  colour: sky
  at: [0.58, 0.58]
- shape: rectangle
  size: 0.32
  aspect: 1.0
  colour: sky
  at: [0.5, 0.5]
- shape: rectangle
  size: 0.48
  aspect: 0.667
  colour: sky
  at: [0.5, 0.58]
- shape: rectangle
  size: 0.64
  aspect: 0.75
  colour: sky
  at: [0.58, 0.5]
- shape: rectangle
  size: 0.48
  aspect: 1.5
  colour: sky
  at: [0.58, 0.5]
- shape: rectangle
  size: 0.48
  aspect: 0.667
  colour: sky
  at: [0.5, 0.42]
- shape: rectangle
  size: 0.64
  aspect: 0.5
  colour: sky
  at: [0.5, 0.5]
- shape: rectangle
  size: 0.48
  aspect: 1.0
  colour: sky
  at: [0.58, 0.42]
answer: 3
