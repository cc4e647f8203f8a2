format: matrix-item/2
description: The third string is the second followed by the first.
tags: {kind: unusual}
matrix:
- - - ends:
      - [0.04, 0.5]
      - [0.96, 0.5]
      layer: -1
    - shape: circle
      size: 0.16
      colour: red
      at: [0.41, 0.5]
    - shape: circle
      size: 0.16
      colour: blue
      at: [0.59, 0.5]
  - - ends:
      - [0.04, 0.5]
      - [0.96, 0.5]
      layer: -1
    - shape: circle
      size: 0.16
      colour: yellow
      at: [0.5, 0.5]
  - - ends:
      - [0.04, 0.5]
      - [0.96, 0.5]
      layer: -1
    - shape: circle
      size: 0.16
      colour: yellow
      at: [0.32, 0.5]
    - shape: circle
      size: 0.16
      colour: red
      at: [0.5, 0.5]
    - shape: circle
      size: 0.16
      colour: blue
      at: [0.68, 0.5]
- - - ends:
      - [0.04, 0.5]
      - [0.96, 0.5]
      layer: -1
    - shape: circle
      size: 0.16
      colour: green
      at: [0.5, 0.5]
  - - ends:
      - [0.04, 0.5]
      - [0.96, 0.5]
      layer: -1
    - shape: circle
      size: 0.16
      colour: blue
      at: [0.32, 0.5]
    - shape: circle
      size: 0.16
      colour: yellow
      at: [0.5, 0.5]
    - shape: circle
      size: 0.16
      colour: yellow
      at: [0.68, 0.5]
  - - ends:
      - [0.04, 0.5]
      - [0.96, 0.5]
      layer: -1
    - shape: circle
      size: 0.16
      colour: blue
      at: [0.23, 0.5]
    - shape: circle
      size: 0.16
      colour: yellow
      at: [0.41, 0.5]
    - shape: circle
      size: 0.16
      colour: yellow
      at: [0.59, 0.5]
    - shape: circle
      size: 0.16
      colour: green
      at: [0.77, 0.5]
- - - ends:
      - [0.04, 0.5]
      - [0.96, 0.5]
      layer: -1
    - shape: circle
      size: 0.16
      colour: red
      at: [0.41, 0.5]
    - shape: circle
      size: 0.16
      colour: yellow
      at: [0.59, 0.5]
  - - ends:
      - [0.04, 0.5]
      - [0.96, 0.5]
      layer: -1
    - shape: circle
      size: 0.16
      colour: green
      at: [0.41, 0.5]
    - shape: circle
      size: 0.16
      colour: blue
      at: [0.59, 0.5]
  - '?'
options:
- - ends:
    - [0.04, 0.5]
    - [0.96, 0.5]
    layer: -1
  - shape: circle
    size: 0.16
    colour: blue
    at: [0.23, 0.5]
  - shape: circle
    size: 0.16
    colour: green
    at: [0.41, 0.5]
  - shape: circle
    size: 0.16
    colour: red
    at: [0.59, 0.5]
  - shape: circle
    size: 0.16
    colour: yellow
    at: [0.77, 0.5]
- - ends:
    - [0.04, 0.5]
    - [0.96, 0.5]
    layer: -1
  - shape: circle
    size: 0.16
    colour: red
    at: [0.23, 0.5]
  - shape: circle
    size: 0.16
    colour: yellow
    at: [0.41, 0.5]
  - shape: circle
    size: 0.16
    colour: blue
    at: [0.59, 0.5]
  - shape: circle
    size: 0.16
    colour: green
    at: [0.77, 0.5]
- - ends:
    - [0.04, 0.5]
    - [0.96, 0.5]
    layer: -1
  - shape: circle
    size: 0.16
    colour: yellow
    at: [0.23, 0.5]
  - shape: circle
    size: 0.16
    colour: red
    at: [0.41, 0.5]
  - shape: circle
    size: 0.16
    colour: blue
    at: [0.59, 0.5]
  - shape: circle
    size: 0.16
    colour: green
    at: [0.77, 0.5]
- - ends:
    - [0.04, 0.5]
    - [0.96, 0.5]
    layer: -1
  - shape: circle
    size: 0.16
    colour: yellow
    at: [0.23, 0.5]
  - shape: circle
    size: 0.16
    colour: red
    at: [0.41, 0.5]
  - shape: circle
    size: 0.16
    colour: green
    at: [0.59, 0.5]
  - shape: circle
    size: 0.16
    colour: blue
    at: [0.77, 0.5]
- - ends:
    - [0.04, 0.5]
    - [0.96, 0.5]
    layer: -1
  - shape: circle
    size: 0.16
    colour: green
    at: [0.23, 0.5]
  - shape: circle
    size: 0.16
    colour: blue
    at: [0.41, 0.5]
  - shape: circle
    size: 0.16
    colour: red
    at: [0.59, 0.5]
  - shape: circle
    size: 0.16
    colour: yellow
    at: [0.77, 0.5]
- - ends:
    - [0.04, 0.5]
    - [0.96, 0.5]
    layer: -1
  - shape: circle
    size: 0.16
    colour: green
    at: [0.23, 0.5]
  - shape: circle
    size: 0.16
    colour: blue
    at: [0.41, 0.5]
  - shape: circle
    size: 0.16
    colour: yellow
    at: [0.59, 0.5]
  - shape: circle
    size: 0.16
    colour: red
    at: [0.77, 0.5]
- - ends:
    - [0.04, 0.5]
    - [0.96, 0.5]
    layer: -1
  - shape: circle
    size: 0.16
    colour: blue
    at: [0.23, 0.5]
  - shape: circle
    size: 0.16
    colour: green
    at: [0.41, 0.5]
  - shape: circle
    size: 0.16
    colour: yellow
    at: [0.59, 0.5]
  - shape: circle
    size: 0.16
    colour: red
    at: [0.77, 0.5]
- - ends:
    - [0.04, 0.5]
    - [0.96, 0.5]
    layer: -1
  - shape: circle
    size: 0.16
    colour: red
    at: [0.23, 0.5]
  - shape: circle
    size: 0.16
    colour: yellow
    at: [0.41, 0.5]
  - shape: circle
    size: 0.16
    colour: green
    at: [0.59, 0.5]
  - shape: circle
    size: 0.16
    colour: blue
    at: [0.77, 0.5]
answer: 5
