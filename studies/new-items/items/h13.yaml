format: matrix-item/2
description: Shape is constant in rows and colour in columns.
tags: {kind: classic}
matrix:
- - - shape: crescent
      size: 0.6
      at: [0.5, 0.5]
      colour: yellow
  - - shape: crescent
      size: 0.6
      at: [0.5, 0.5]
      colour: blue
- - - shape: house
      size: 0.6
      at: [0.5, 0.5]
      colour: yellow
  - '?'
options:
- - shape: crescent
    size: 0.6
    at: [0.5, 0.5]
    colour: blue
- - shape: heart
    size: 0.6
    at: [0.5, 0.5]
    colour: yellow
- - shape: crescent
    size: 0.6
    at: [0.5, 0.5]
    colour: yellow
- - shape: house
    size: 0.6
    at: [0.5, 0.5]
    colour: blue
- - shape: heart
    size: 0.6
    at: [0.5, 0.5]
    colour: blue
- - shape: house
    size: 0.6
    at: [0.5, 0.5]
    colour: yellow
answer: 4
