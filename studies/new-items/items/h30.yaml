format: matrix-item/2
description: The first figure is reflected in the middle line.
tags: {kind: unusual}
matrix:
- - - shape: flag
      size: 0.6
      at: [0.5, 0.5]
      orientation: 0
      mirrored: false
      colour: green
  - - ends:
      - [0.5, 0.1]
      - [0.5, 0.9]
      line: dashed
  - - shape: flag
      size: 0.6
      at: [0.5, 0.5]
      orientation: 0
      mirrored: true
      colour: green
- - - shape: flag
      size: 0.6
      at: [0.5, 0.5]
      orientation: 0
      mirrored: false
      colour: green
  - - ends:
      - [0.9, 0.5]
      - [0.1, 0.5]
      line: dashed
  - - shape: flag
      size: 0.6
      at: [0.5, 0.5]
      orientation: 180
      mirrored: true
      colour: green
- - - shape: flag
      size: 0.6
      at: [0.5, 0.5]
      orientation: 90
      mirrored: false
      colour: green
  - - ends:
      - [0.5, 0.1]
      - [0.5, 0.9]
      line: dashed
  - '?'
options:
- - shape: flag
    size: 0.6
    at: [0.5, 0.5]
    orientation: 90
    mirrored: true
    colour: green
- - shape: flag
    size: 0.6
    at: [0.5, 0.5]
    orientation: 270
    mirrored: true
    colour: green
- - shape: flag
    size: 0.6
    at: [0.5, 0.5]
    orientation: 0
    mirrored: true
    colour: green
- - shape: flag
    size: 0.6
    at: [0.5, 0.5]
    orientation: 90
    mirrored: false
    colour: green
- - shape: flag
    size: 0.6
    at: [0.5, 0.5]
    orientation: 180
    mirrored: false
    colour: green
- - shape: flag
    size: 0.6
    at: [0.5, 0.5]
    orientation: 180
    mirrored: true
    colour: green
- - shape: flag
    size: 0.6
    at: [0.5, 0.5]
    orientation: 0
    mirrored: false
    colour: green
- - shape: flag
    size: 0.6
    at: [0.5, 0.5]
    orientation: 270
    mirrored: false
    colour: green
answer: 2
