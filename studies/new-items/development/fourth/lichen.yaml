format: matrix-item/2
description: At each step the patch spreads to every square that shares a side with it.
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
- - - shape: square
      size: 0.136
      colour: green
      at: [0.5, 0.5]
  - - shape: square
      size: 0.136
      colour: green
      at: [0.5, 0.34]
    - shape: square
      size: 0.136
      colour: green
      at: [0.34, 0.5]
    - shape: square
      size: 0.136
      colour: green
      at: [0.5, 0.5]
    - shape: square
      size: 0.136
      colour: green
      at: [0.66, 0.5]
    - shape: square
      size: 0.136
      colour: green
      at: [0.5, 0.66]
  - - shape: square
      size: 0.136
      colour: green
      at: [0.5, 0.18]
    - shape: square
      size: 0.136
      colour: green
      at: [0.34, 0.34]
    - shape: square
      size: 0.136
      colour: green
      at: [0.5, 0.34]
    - shape: square
      size: 0.136
      colour: green
      at: [0.66, 0.34]
    - shape: square
      size: 0.136
      colour: green
      at: [0.18, 0.5]
    - shape: square
      size: 0.136
      colour: green
      at: [0.34, 0.5]
    - shape: square
      size: 0.136
      colour: green
      at: [0.5, 0.5]
    - shape: square
      size: 0.136
      colour: green
      at: [0.66, 0.5]
    - shape: square
      size: 0.136
      colour: green
      at: [0.82, 0.5]
    - shape: square
      size: 0.136
      colour: green
      at: [0.34, 0.66]
    - shape: square
      size: 0.136
      colour: green
      at: [0.5, 0.66]
    - shape: square
      size: 0.136
      colour: green
      at: [0.66, 0.66]
    - shape: square
      size: 0.136
      colour: green
      at: [0.5, 0.82]
- - - shape: square
      size: 0.136
      colour: green
      at: [0.18, 0.18]
    - shape: square
      size: 0.136
      colour: green
      at: [0.82, 0.82]
  - - shape: square
      size: 0.136
      colour: green
      at: [0.18, 0.18]
    - shape: square
      size: 0.136
      colour: green
      at: [0.34, 0.18]
    - shape: square
      size: 0.136
      colour: green
      at: [0.18, 0.34]
    - shape: square
      size: 0.136
      colour: green
      at: [0.82, 0.66]
    - shape: square
      size: 0.136
      colour: green
      at: [0.66, 0.82]
    - shape: square
      size: 0.136
      colour: green
      at: [0.82, 0.82]
  - - shape: square
      size: 0.136
      colour: green
      at: [0.18, 0.18]
    - shape: square
      size: 0.136
      colour: green
      at: [0.34, 0.18]
    - shape: square
      size: 0.136
      colour: green
      at: [0.5, 0.18]
    - shape: square
      size: 0.136
      colour: green
      at: [0.18, 0.34]
    - shape: square
      size: 0.136
      colour: green
      at: [0.34, 0.34]
    - shape: square
      size: 0.136
      colour: green
      at: [0.18, 0.5]
    - shape: square
      size: 0.136
      colour: green
      at: [0.82, 0.5]
    - shape: square
      size: 0.136
      colour: green
      at: [0.66, 0.66]
    - shape: square
      size: 0.136
      colour: green
      at: [0.82, 0.66]
    - shape: square
      size: 0.136
      colour: green
      at: [0.5, 0.82]
    - shape: square
      size: 0.136
      colour: green
      at: [0.66, 0.82]
    - shape: square
      size: 0.136
      colour: green
      at: [0.82, 0.82]
- - - shape: square
      size: 0.136
      colour: green
      at: [0.34, 0.82]
  - - shape: square
      size: 0.136
      colour: green
      at: [0.34, 0.66]
    - shape: square
      size: 0.136
      colour: green
      at: [0.18, 0.82]
    - shape: square
      size: 0.136
      colour: green
      at: [0.34, 0.82]
    - shape: square
      size: 0.136
      colour: green
      at: [0.5, 0.82]
  - '?'
options:
- - shape: square
    size: 0.136
    colour: green
    at: [0.34, 0.5]
  - shape: square
    size: 0.136
    colour: green
    at: [0.18, 0.66]
  - shape: square
    size: 0.136
    colour: green
    at: [0.34, 0.66]
  - shape: square
    size: 0.136
    colour: green
    at: [0.5, 0.66]
  - shape: square
    size: 0.136
    colour: green
    at: [0.18, 0.82]
  - shape: square
    size: 0.136
    colour: green
    at: [0.34, 0.82]
  - shape: square
    size: 0.136
    colour: green
    at: [0.5, 0.82]
  - shape: square
    size: 0.136
    colour: green
    at: [0.66, 0.82]
- - shape: square
    size: 0.136
    colour: green
    at: [0.34, 0.5]
  - shape: square
    size: 0.136
    colour: green
    at: [0.5, 0.5]
  - shape: square
    size: 0.136
    colour: green
    at: [0.18, 0.66]
  - shape: square
    size: 0.136
    colour: green
    at: [0.34, 0.66]
  - shape: square
    size: 0.136
    colour: green
    at: [0.5, 0.66]
  - shape: square
    size: 0.136
    colour: green
    at: [0.18, 0.82]
  - shape: square
    size: 0.136
    colour: green
    at: [0.34, 0.82]
  - shape: square
    size: 0.136
    colour: green
    at: [0.5, 0.82]
  - shape: square
    size: 0.136
    colour: green
    at: [0.66, 0.82]
- - shape: square
    size: 0.136
    colour: green
    at: [0.34, 0.5]
  - shape: square
    size: 0.136
    colour: green
    at: [0.18, 0.66]
  - shape: square
    size: 0.136
    colour: green
    at: [0.34, 0.66]
  - shape: square
    size: 0.136
    colour: green
    at: [0.5, 0.66]
  - shape: square
    size: 0.136
    colour: green
    at: [0.18, 0.82]
  - shape: square
    size: 0.136
    colour: green
    at: [0.34, 0.82]
  - shape: square
    size: 0.136
    colour: green
    at: [0.5, 0.82]
- - shape: square
    size: 0.136
    colour: green
    at: [0.5, 0.5]
  - shape: square
    size: 0.136
    colour: green
    at: [0.18, 0.66]
  - shape: square
    size: 0.136
    colour: green
    at: [0.34, 0.66]
  - shape: square
    size: 0.136
    colour: green
    at: [0.5, 0.66]
  - shape: square
    size: 0.136
    colour: green
    at: [0.18, 0.82]
  - shape: square
    size: 0.136
    colour: green
    at: [0.34, 0.82]
  - shape: square
    size: 0.136
    colour: green
    at: [0.5, 0.82]
- - shape: square
    size: 0.136
    colour: green
    at: [0.5, 0.5]
  - shape: square
    size: 0.136
    colour: green
    at: [0.18, 0.66]
  - shape: square
    size: 0.136
    colour: green
    at: [0.34, 0.66]
  - shape: square
    size: 0.136
    colour: green
    at: [0.5, 0.66]
  - shape: square
    size: 0.136
    colour: green
    at: [0.18, 0.82]
  - shape: square
    size: 0.136
    colour: green
    at: [0.34, 0.82]
  - shape: square
    size: 0.136
    colour: green
    at: [0.5, 0.82]
  - shape: square
    size: 0.136
    colour: green
    at: [0.66, 0.82]
- - shape: square
    size: 0.136
    colour: green
    at: [0.18, 0.66]
  - shape: square
    size: 0.136
    colour: green
    at: [0.34, 0.66]
  - shape: square
    size: 0.136
    colour: green
    at: [0.5, 0.66]
  - shape: square
    size: 0.136
    colour: green
    at: [0.18, 0.82]
  - shape: square
    size: 0.136
    colour: green
    at: [0.34, 0.82]
  - shape: square
    size: 0.136
    colour: green
    at: [0.5, 0.82]
- - shape: square
    size: 0.136
    colour: green
    at: [0.18, 0.66]
  - shape: square
    size: 0.136
    colour: green
    at: [0.34, 0.66]
  - shape: square
    size: 0.136
    colour: green
    at: [0.5, 0.66]
  - shape: square
    size: 0.136
    colour: green
    at: [0.18, 0.82]
  - shape: square
    size: 0.136
    colour: green
    at: [0.34, 0.82]
  - shape: square
    size: 0.136
    colour: green
    at: [0.5, 0.82]
  - shape: square
    size: 0.136
    colour: green
    at: [0.66, 0.82]
- - shape: square
    size: 0.136
    colour: green
    at: [0.34, 0.5]
  - shape: square
    size: 0.136
    colour: green
    at: [0.5, 0.5]
  - shape: square
    size: 0.136
    colour: green
    at: [0.18, 0.66]
  - shape: square
    size: 0.136
    colour: green
    at: [0.34, 0.66]
  - shape: square
    size: 0.136
    colour: green
    at: [0.5, 0.66]
  - shape: square
    size: 0.136
    colour: green
    at: [0.18, 0.82]
  - shape: square
    size: 0.136
    colour: green
    at: [0.34, 0.82]
  - shape: square
    size: 0.136
    colour: green
    at: [0.5, 0.82]
answer: 1
