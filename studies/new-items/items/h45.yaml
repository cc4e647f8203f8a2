format: matrix-item/2
description: The third colour is that of the larger figure and its shape that of the
  smaller.
tags: {kind: unusual}
matrix:
- - - shape: circle
      size: 0.8
      at: [0.5, 0.5]
      colour: red
  - - shape: equilateral
      size: 0.3
      at: [0.5, 0.5]
      colour: blue
  - - shape: equilateral
      size: 0.5
      at: [0.5, 0.5]
      colour: red
- - - shape: heart
      size: 0.3
      at: [0.5, 0.5]
      colour: yellow
  - - shape: square
      size: 0.8
      at: [0.5, 0.5]
      colour: green
  - - shape: heart
      size: 0.5
      at: [0.5, 0.5]
      colour: green
- - - shape: star
      size: 0.8
      at: [0.5, 0.5]
      colour: blue
  - - shape: cross
      size: 0.3
      at: [0.5, 0.5]
      colour: orange
  - '?'
options:
- - shape: star
    size: 0.5
    at: [0.5, 0.5]
    colour: green
- - shape: star
    size: 0.5
    at: [0.5, 0.5]
    colour: blue
- - shape: cross
    size: 0.5
    at: [0.5, 0.5]
    colour: orange
- - shape: cross
    size: 0.5
    at: [0.5, 0.5]
    colour: green
- - shape: star
    size: 0.5
    at: [0.5, 0.5]
    colour: yellow
- - shape: cross
    size: 0.5
    at: [0.5, 0.5]
    colour: yellow
- - shape: cross
    size: 0.5
    at: [0.5, 0.5]
    colour: blue
- - shape: star
    size: 0.5
    at: [0.5, 0.5]
    colour: orange
answer: 7
