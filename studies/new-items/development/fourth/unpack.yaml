format: matrix-item/2
description: Each bead is repeated as many times as the dots in the matching column say.
tags: {kind: unusual}
matrix:
- - - shape: circle
      size: 0.22
      colour: red
      at: [0.22, 0.5]
    - shape: circle
      size: 0.22
      colour: blue
      at: [0.5, 0.5]
    - shape: circle
      size: 0.22
      colour: yellow
      at: [0.78, 0.5]
  - - shape: circle
      size: 0.11
      shading: black
      at: [0.22, 0.75]
    - shape: circle
      size: 0.11
      shading: black
      at: [0.22, 0.55]
    - shape: circle
      size: 0.11
      shading: black
      at: [0.5, 0.75]
    - shape: circle
      size: 0.11
      shading: black
      at: [0.78, 0.75]
  - - shape: circle
      size: 0.125
      colour: red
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
      colour: yellow
      at: [0.71, 0.5]
- - - shape: circle
      size: 0.22
      colour: green
      at: [0.22, 0.5]
    - shape: circle
      size: 0.22
      colour: yellow
      at: [0.5, 0.5]
    - shape: circle
      size: 0.22
      colour: red
      at: [0.78, 0.5]
  - - shape: circle
      size: 0.11
      shading: black
      at: [0.22, 0.75]
    - shape: circle
      size: 0.11
      shading: black
      at: [0.5, 0.75]
    - shape: circle
      size: 0.11
      shading: black
      at: [0.5, 0.55]
    - shape: circle
      size: 0.11
      shading: black
      at: [0.5, 0.35]
    - shape: circle
      size: 0.11
      shading: black
      at: [0.78, 0.75]
    - shape: circle
      size: 0.11
      shading: black
      at: [0.78, 0.55]
  - - shape: circle
      size: 0.125
      colour: green
      at: [0.15, 0.5]
    - shape: circle
      size: 0.125
      colour: yellow
      at: [0.29, 0.5]
    - shape: circle
      size: 0.125
      colour: yellow
      at: [0.43, 0.5]
    - shape: circle
      size: 0.125
      colour: yellow
      at: [0.57, 0.5]
    - shape: circle
      size: 0.125
      colour: red
      at: [0.71, 0.5]
    - shape: circle
      size: 0.125
      colour: red
      at: [0.85, 0.5]
- - - shape: circle
      size: 0.22
      colour: blue
      at: [0.22, 0.5]
    - shape: circle
      size: 0.22
      colour: red
      at: [0.5, 0.5]
    - shape: circle
      size: 0.22
      colour: green
      at: [0.78, 0.5]
  - - shape: circle
      size: 0.11
      shading: black
      at: [0.22, 0.75]
    - shape: circle
      size: 0.11
      shading: black
      at: [0.22, 0.55]
    - shape: circle
      size: 0.11
      shading: black
      at: [0.22, 0.35]
    - shape: circle
      size: 0.11
      shading: black
      at: [0.5, 0.75]
    - shape: circle
      size: 0.11
      shading: black
      at: [0.78, 0.75]
    - shape: circle
      size: 0.11
      shading: black
      at: [0.78, 0.55]
  - '?'
options:
- - shape: circle
    size: 0.125
    colour: blue
    at: [0.15, 0.5]
  - shape: circle
    size: 0.125
    colour: blue
    at: [0.29, 0.5]
  - shape: circle
    size: 0.125
    colour: blue
    at: [0.43, 0.5]
  - shape: circle
    size: 0.125
    colour: red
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
    colour: blue
    at: [0.29, 0.5]
  - shape: circle
    size: 0.125
    colour: red
    at: [0.43, 0.5]
  - shape: circle
    size: 0.125
    colour: green
    at: [0.57, 0.5]
  - shape: circle
    size: 0.125
    colour: green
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
    colour: blue
    at: [0.29, 0.5]
  - shape: circle
    size: 0.125
    colour: blue
    at: [0.43, 0.5]
  - shape: circle
    size: 0.125
    colour: red
    at: [0.57, 0.5]
  - shape: circle
    size: 0.125
    colour: green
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
    colour: red
    at: [0.29, 0.5]
  - shape: circle
    size: 0.125
    colour: red
    at: [0.43, 0.5]
  - shape: circle
    size: 0.125
    colour: red
    at: [0.57, 0.5]
  - shape: circle
    size: 0.125
    colour: green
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
    colour: blue
    at: [0.29, 0.5]
  - shape: circle
    size: 0.125
    colour: red
    at: [0.43, 0.5]
  - shape: circle
    size: 0.125
    colour: red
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
    colour: red
    at: [0.29, 0.5]
  - shape: circle
    size: 0.125
    colour: red
    at: [0.43, 0.5]
  - shape: circle
    size: 0.125
    colour: green
    at: [0.57, 0.5]
  - shape: circle
    size: 0.125
    colour: green
    at: [0.71, 0.5]
  - shape: circle
    size: 0.125
    colour: green
    at: [0.85, 0.5]
answer: 3
