format: matrix-item/2
description: Red in the middle enlarges the figure and blue shrinks it.
tags: {kind: unusual}
matrix:
- - - shape: heart
      size: 0.5
      at: [0.5, 0.5]
      colour: white
  - - shape: circle
      size: 0.2
      at: [0.5, 0.5]
      colour: red
  - - shape: heart
      size: 0.8
      at: [0.5, 0.5]
      colour: white
- - - shape: star
      size: 0.5
      at: [0.5, 0.5]
      colour: white
  - - shape: circle
      size: 0.2
      at: [0.5, 0.5]
      colour: blue
  - - shape: star
      size: 0.3
      at: [0.5, 0.5]
      colour: white
- - - shape: cross
      size: 0.5
      at: [0.5, 0.5]
      colour: white
  - - shape: circle
      size: 0.2
      at: [0.5, 0.5]
      colour: red
  - '?'
options:
- - shape: star
    size: 0.8
    at: [0.5, 0.5]
    colour: white
- - shape: cross
    size: 0.3
    at: [0.5, 0.5]
    colour: white
- - shape: star
    size: 0.5
    at: [0.5, 0.5]
    colour: white
- - shape: star
    size: 0.3
    at: [0.5, 0.5]
    colour: white
- - shape: cross
    size: 0.5
    at: [0.5, 0.5]
    colour: white
- - shape: cross
    size: 0.8
    at: [0.5, 0.5]
    colour: white
answer: 6
