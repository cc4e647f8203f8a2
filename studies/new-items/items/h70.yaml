format: matrix-item/2
description: The layers are restacked so that the bottom one comes to the top.
tags: {kind: unusual}
matrix:
- - - shape: circle
      size: 0.5
      at: [0.5, 0.34]
      colour: red
      layer: 0
    - shape: circle
      size: 0.5
      at: [0.639, 0.58]
      colour: yellow
      layer: 1
    - shape: circle
      size: 0.5
      at: [0.361, 0.58]
      colour: blue
      layer: 2
  - - shape: circle
      size: 0.5
      at: [0.639, 0.58]
      colour: yellow
      layer: 0
    - shape: circle
      size: 0.5
      at: [0.361, 0.58]
      colour: blue
      layer: 1
    - shape: circle
      size: 0.5
      at: [0.5, 0.34]
      colour: red
      layer: 2
  - - shape: circle
      size: 0.5
      at: [0.361, 0.58]
      colour: blue
      layer: 0
    - shape: circle
      size: 0.5
      at: [0.5, 0.34]
      colour: red
      layer: 1
    - shape: circle
      size: 0.5
      at: [0.639, 0.58]
      colour: yellow
      layer: 2
- - - shape: circle
      size: 0.5
      at: [0.361, 0.58]
      colour: blue
      layer: 0
    - shape: circle
      size: 0.5
      at: [0.639, 0.58]
      colour: yellow
      layer: 1
    - shape: circle
      size: 0.5
      at: [0.5, 0.34]
      colour: red
      layer: 2
  - - shape: circle
      size: 0.5
      at: [0.639, 0.58]
      colour: yellow
      layer: 0
    - shape: circle
      size: 0.5
      at: [0.5, 0.34]
      colour: red
      layer: 1
    - shape: circle
      size: 0.5
      at: [0.361, 0.58]
      colour: blue
      layer: 2
  - - shape: circle
      size: 0.5
      at: [0.5, 0.34]
      colour: red
      layer: 0
    - shape: circle
      size: 0.5
      at: [0.361, 0.58]
      colour: blue
      layer: 1
    - shape: circle
      size: 0.5
      at: [0.639, 0.58]
      colour: yellow
      layer: 2
- - - shape: circle
      size: 0.5
      at: [0.639, 0.58]
      colour: yellow
      layer: 0
    - shape: circle
      size: 0.5
      at: [0.361, 0.58]
      colour: blue
      layer: 1
    - shape: circle
      size: 0.5
      at: [0.5, 0.34]
      colour: red
      layer: 2
  - - shape: circle
      size: 0.5
      at: [0.361, 0.58]
      colour: blue
      layer: 0
    - shape: circle
      size: 0.5
      at: [0.5, 0.34]
      colour: red
      layer: 1
    - shape: circle
      size: 0.5
      at: [0.639, 0.58]
      colour: yellow
      layer: 2
  - '?'
options:
- - shape: circle
    size: 0.5
    at: [0.639, 0.58]
    colour: yellow
    layer: 0
  - shape: circle
    size: 0.5
    at: [0.5, 0.34]
    colour: red
    layer: 1
  - shape: circle
    size: 0.5
    at: [0.361, 0.58]
    colour: blue
    layer: 2
- - shape: circle
    size: 0.5
    at: [0.639, 0.58]
    colour: yellow
    layer: 0
  - shape: circle
    size: 0.5
    at: [0.361, 0.58]
    colour: blue
    layer: 1
  - shape: circle
    size: 0.5
    at: [0.5, 0.34]
    colour: red
    layer: 2
- - shape: circle
    size: 0.5
    at: [0.5, 0.34]
    colour: red
    layer: 0
  - shape: circle
    size: 0.5
    at: [0.639, 0.58]
    colour: yellow
    layer: 1
  - shape: circle
    size: 0.5
    at: [0.361, 0.58]
    colour: blue
    layer: 2
- - shape: circle
    size: 0.5
    at: [0.361, 0.58]
    colour: blue
    layer: 0
  - shape: circle
    size: 0.5
    at: [0.639, 0.58]
    colour: yellow
    layer: 1
  - shape: circle
    size: 0.5
    at: [0.5, 0.34]
    colour: red
    layer: 2
- - shape: circle
    size: 0.5
    at: [0.5, 0.34]
    colour: red
    layer: 0
  - shape: circle
    size: 0.5
    at: [0.361, 0.58]
    colour: blue
    layer: 1
  - shape: circle
    size: 0.5
    at: [0.639, 0.58]
    colour: yellow
    layer: 2
- - shape: circle
    size: 0.5
    at: [0.361, 0.58]
    colour: blue
    layer: 0
  - shape: circle
    size: 0.5
    at: [0.5, 0.34]
    colour: red
    layer: 1
  - shape: circle
    size: 0.5
    at: [0.639, 0.58]
    colour: yellow
    layer: 2
answer: 3
