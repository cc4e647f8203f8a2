format: matrix-item/2
description: Each block casts a shadow to the edge of the board, away from the sun.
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
    - shape: square
      size: 0.136
      shading: black
      at: [0.34, 0.34]
    - shape: square
      size: 0.136
      shading: black
      at: [0.5, 0.66]
  - shape: star-8
    size: 0.26
    colour: yellow
    at: [0.17, 0.5]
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
    - shape: square
      size: 0.136
      shading: black
      at: [0.34, 0.34]
    - shape: square
      size: 0.136
      shading: black
      at: [0.5, 0.66]
    - shape: square
      size: 0.136
      shading: light
      at: [0.5, 0.34]
    - shape: square
      size: 0.136
      shading: light
      at: [0.66, 0.34]
    - shape: square
      size: 0.136
      shading: light
      at: [0.82, 0.34]
    - shape: square
      size: 0.136
      shading: light
      at: [0.66, 0.66]
    - shape: square
      size: 0.136
      shading: light
      at: [0.82, 0.66]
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
    - shape: square
      size: 0.136
      shading: black
      at: [0.66, 0.34]
    - shape: square
      size: 0.136
      shading: black
      at: [0.18, 0.5]
  - shape: star-8
    size: 0.26
    colour: yellow
    at: [0.5, 0.17]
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
    - shape: square
      size: 0.136
      shading: black
      at: [0.66, 0.34]
    - shape: square
      size: 0.136
      shading: black
      at: [0.18, 0.5]
    - shape: square
      size: 0.136
      shading: light
      at: [0.66, 0.5]
    - shape: square
      size: 0.136
      shading: light
      at: [0.18, 0.66]
    - shape: square
      size: 0.136
      shading: light
      at: [0.66, 0.66]
    - shape: square
      size: 0.136
      shading: light
      at: [0.18, 0.82]
    - shape: square
      size: 0.136
      shading: light
      at: [0.66, 0.82]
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
    - shape: square
      size: 0.136
      shading: black
      at: [0.5, 0.34]
    - shape: square
      size: 0.136
      shading: black
      at: [0.34, 0.66]
    - shape: square
      size: 0.136
      shading: black
      at: [0.66, 0.82]
  - shape: star-8
    size: 0.26
    colour: yellow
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
  - shape: square
    size: 0.136
    shading: black
    at: [0.5, 0.34]
  - shape: square
    size: 0.136
    shading: black
    at: [0.34, 0.66]
  - shape: square
    size: 0.136
    shading: black
    at: [0.66, 0.82]
  - shape: square
    size: 0.136
    shading: light
    at: [0.66, 0.34]
  - shape: square
    size: 0.136
    shading: light
    at: [0.82, 0.34]
  - shape: square
    size: 0.136
    shading: light
    at: [0.5, 0.66]
  - shape: square
    size: 0.136
    shading: light
    at: [0.66, 0.66]
  - shape: square
    size: 0.136
    shading: light
    at: [0.82, 0.66]
  - shape: square
    size: 0.136
    shading: light
    at: [0.82, 0.82]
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
  - shape: square
    size: 0.136
    shading: black
    at: [0.5, 0.34]
  - shape: square
    size: 0.136
    shading: black
    at: [0.34, 0.66]
  - shape: square
    size: 0.136
    shading: black
    at: [0.66, 0.82]
  - shape: square
    size: 0.136
    shading: light
    at: [0.18, 0.34]
  - shape: square
    size: 0.136
    shading: light
    at: [0.34, 0.34]
  - shape: square
    size: 0.136
    shading: light
    at: [0.18, 0.66]
  - shape: square
    size: 0.136
    shading: light
    at: [0.18, 0.82]
  - shape: square
    size: 0.136
    shading: light
    at: [0.34, 0.82]
  - shape: square
    size: 0.136
    shading: light
    at: [0.5, 0.82]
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
  - shape: square
    size: 0.136
    shading: black
    at: [0.5, 0.34]
  - shape: square
    size: 0.136
    shading: black
    at: [0.34, 0.66]
  - shape: square
    size: 0.136
    shading: black
    at: [0.66, 0.82]
  - shape: square
    size: 0.136
    shading: light
    at: [0.5, 0.5]
  - shape: square
    size: 0.136
    shading: light
    at: [0.34, 0.82]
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
  - shape: square
    size: 0.136
    shading: black
    at: [0.5, 0.34]
  - shape: square
    size: 0.136
    shading: black
    at: [0.34, 0.66]
  - shape: square
    size: 0.136
    shading: black
    at: [0.66, 0.82]
  - shape: square
    size: 0.136
    shading: light
    at: [0.5, 0.5]
  - shape: square
    size: 0.136
    shading: light
    at: [0.5, 0.66]
  - shape: square
    size: 0.136
    shading: light
    at: [0.34, 0.82]
  - shape: square
    size: 0.136
    shading: light
    at: [0.5, 0.82]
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
  - shape: square
    size: 0.136
    shading: black
    at: [0.5, 0.34]
  - shape: square
    size: 0.136
    shading: black
    at: [0.34, 0.66]
  - shape: square
    size: 0.136
    shading: black
    at: [0.66, 0.82]
  - shape: square
    size: 0.136
    shading: light
    at: [0.34, 0.18]
  - shape: square
    size: 0.136
    shading: light
    at: [0.5, 0.18]
  - shape: square
    size: 0.136
    shading: light
    at: [0.66, 0.18]
  - shape: square
    size: 0.136
    shading: light
    at: [0.34, 0.34]
  - shape: square
    size: 0.136
    shading: light
    at: [0.66, 0.34]
  - shape: square
    size: 0.136
    shading: light
    at: [0.34, 0.5]
  - shape: square
    size: 0.136
    shading: light
    at: [0.66, 0.5]
  - shape: square
    size: 0.136
    shading: light
    at: [0.66, 0.66]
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
  - shape: square
    size: 0.136
    shading: black
    at: [0.5, 0.34]
  - shape: square
    size: 0.136
    shading: black
    at: [0.34, 0.66]
  - shape: square
    size: 0.136
    shading: black
    at: [0.66, 0.82]
  - shape: square
    size: 0.136
    shading: light
    at: [0.34, 0.34]
  - shape: square
    size: 0.136
    shading: light
    at: [0.18, 0.66]
  - shape: square
    size: 0.136
    shading: light
    at: [0.5, 0.82]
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
  - shape: square
    size: 0.136
    shading: black
    at: [0.5, 0.34]
  - shape: square
    size: 0.136
    shading: black
    at: [0.34, 0.66]
  - shape: square
    size: 0.136
    shading: black
    at: [0.66, 0.82]
  - shape: square
    size: 0.136
    shading: light
    at: [0.5, 0.18]
  - shape: square
    size: 0.136
    shading: light
    at: [0.34, 0.5]
  - shape: square
    size: 0.136
    shading: light
    at: [0.66, 0.66]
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
  - shape: square
    size: 0.136
    shading: black
    at: [0.5, 0.34]
  - shape: square
    size: 0.136
    shading: black
    at: [0.34, 0.66]
  - shape: square
    size: 0.136
    shading: black
    at: [0.66, 0.82]
  - shape: square
    size: 0.136
    shading: light
    at: [0.66, 0.34]
  - shape: square
    size: 0.136
    shading: light
    at: [0.5, 0.66]
  - shape: square
    size: 0.136
    shading: light
    at: [0.82, 0.82]
answer: 2
