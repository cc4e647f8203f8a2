format: matrix-item/2
description: The third row takes beads alternately from the first and second.
tags: {kind: unusual}
matrix:
- - - shape: circle
      size: 0.125
      colour: red
      at: [0.36, 0.5]
    - shape: circle
      size: 0.125
      colour: red
      at: [0.5, 0.5]
    - shape: circle
      size: 0.125
      colour: red
      at: [0.64, 0.5]
  - - shape: circle
      size: 0.125
      colour: blue
      at: [0.36, 0.5]
    - shape: circle
      size: 0.125
      colour: blue
      at: [0.5, 0.5]
    - shape: circle
      size: 0.125
      colour: blue
      at: [0.64, 0.5]
  - - shape: circle
      size: 0.125
      colour: red
      at: [0.15, 0.5]
    - shape: circle
      size: 0.125
      colour: blue
      at: [0.29, 0.5]
    - shape: circle
      size: 0.125
      colour: red
      at: [0.43, 0.5]
    - shape: circle
      size: 0.125
      colour: blue
      at: [0.57, 0.5]
    - shape: circle
      size: 0.125
      colour: red
      at: [0.71, 0.5]
    - shape: circle
      size: 0.125
      colour: blue
      at: [0.85, 0.5]
- - - shape: circle
      size: 0.125
      colour: yellow
      at: [0.36, 0.5]
    - shape: circle
      size: 0.125
      colour: green
      at: [0.5, 0.5]
    - shape: circle
      size: 0.125
      colour: yellow
      at: [0.64, 0.5]
  - - shape: circle
      size: 0.125
      colour: black
      at: [0.36, 0.5]
    - shape: circle
      size: 0.125
      colour: white
      at: [0.5, 0.5]
    - shape: circle
      size: 0.125
      colour: red
      at: [0.64, 0.5]
  - - shape: circle
      size: 0.125
      colour: yellow
      at: [0.15, 0.5]
    - shape: circle
      size: 0.125
      colour: black
      at: [0.29, 0.5]
    - shape: circle
      size: 0.125
      colour: green
      at: [0.43, 0.5]
    - shape: circle
      size: 0.125
      colour: white
      at: [0.57, 0.5]
    - shape: circle
      size: 0.125
      colour: yellow
      at: [0.71, 0.5]
    - shape: circle
      size: 0.125
      colour: red
      at: [0.85, 0.5]
- - - shape: circle
      size: 0.125
      colour: blue
      at: [0.36, 0.5]
    - shape: circle
      size: 0.125
      colour: white
      at: [0.5, 0.5]
    - shape: circle
      size: 0.125
      colour: green
      at: [0.64, 0.5]
  - - shape: circle
      size: 0.125
      colour: red
      at: [0.36, 0.5]
    - shape: circle
      size: 0.125
      colour: yellow
      at: [0.5, 0.5]
    - shape: circle
      size: 0.125
      colour: black
      at: [0.64, 0.5]
  - '?'
options:
- - shape: circle
    size: 0.125
    colour: blue
    at: [0.15, 0.5]
  - shape: circle
    size: 0.125
    colour: red
    at: [0.29, 0.5]
  - shape: circle
    size: 0.125
    colour: white
    at: [0.43, 0.5]
  - shape: circle
    size: 0.125
    colour: yellow
    at: [0.57, 0.5]
  - shape: circle
    size: 0.125
    colour: green
    at: [0.71, 0.5]
  - shape: circle
    size: 0.125
    colour: black
    at: [0.85, 0.5]
- - shape: circle
    size: 0.125
    colour: blue
    at: [0.15, 0.5]
  - shape: circle
    size: 0.125
    colour: black
    at: [0.29, 0.5]
  - shape: circle
    size: 0.125
    colour: white
    at: [0.43, 0.5]
  - shape: circle
    size: 0.125
    colour: yellow
    at: [0.57, 0.5]
  - shape: circle
    size: 0.125
    colour: green
    at: [0.71, 0.5]
  - shape: circle
    size: 0.125
    colour: red
    at: [0.85, 0.5]
- - shape: circle
    size: 0.125
    colour: red
    at: [0.15, 0.5]
  - shape: circle
    size: 0.125
    colour: yellow
    at: [0.29, 0.5]
  - shape: circle
    size: 0.125
    colour: black
    at: [0.43, 0.5]
  - shape: circle
    size: 0.125
    colour: blue
    at: [0.57, 0.5]
  - shape: circle
    size: 0.125
    colour: white
    at: [0.71, 0.5]
  - shape: circle
    size: 0.125
    colour: green
    at: [0.85, 0.5]
- - shape: circle
    size: 0.125
    colour: red
    at: [0.15, 0.5]
  - shape: circle
    size: 0.125
    colour: blue
    at: [0.29, 0.5]
  - shape: circle
    size: 0.125
    colour: yellow
    at: [0.43, 0.5]
  - shape: circle
    size: 0.125
    colour: white
    at: [0.57, 0.5]
  - shape: circle
    size: 0.125
    colour: black
    at: [0.71, 0.5]
  - shape: circle
    size: 0.125
    colour: green
    at: [0.85, 0.5]
- - shape: circle
    size: 0.125
    colour: black
    at: [0.15, 0.5]
  - shape: circle
    size: 0.125
    colour: blue
    at: [0.29, 0.5]
  - shape: circle
    size: 0.125
    colour: yellow
    at: [0.43, 0.5]
  - shape: circle
    size: 0.125
    colour: white
    at: [0.57, 0.5]
  - shape: circle
    size: 0.125
    colour: red
    at: [0.71, 0.5]
  - shape: circle
    size: 0.125
    colour: green
    at: [0.85, 0.5]
- - shape: circle
    size: 0.125
    colour: blue
    at: [0.15, 0.5]
  - shape: circle
    size: 0.125
    colour: white
    at: [0.29, 0.5]
  - shape: circle
    size: 0.125
    colour: green
    at: [0.43, 0.5]
  - shape: circle
    size: 0.125
    colour: red
    at: [0.57, 0.5]
  - shape: circle
    size: 0.125
    colour: yellow
    at: [0.71, 0.5]
  - shape: circle
    size: 0.125
    colour: black
    at: [0.85, 0.5]
answer: 1
