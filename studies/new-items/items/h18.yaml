format: matrix-item/2
description: Paint colours mix and the first shape is kept.
tags: {kind: unusual}
matrix:
- - - shape: circle
      size: 0.6
      at: [0.5, 0.5]
      colour: red
  - - shape: square
      size: 0.6
      at: [0.5, 0.5]
      colour: yellow
  - - shape: circle
      size: 0.6
      at: [0.5, 0.5]
      colour: orange
- - - shape: heart
      size: 0.6
      at: [0.5, 0.5]
      colour: yellow
  - - shape: equilateral
      size: 0.6
      at: [0.5, 0.5]
      colour: blue
  - - shape: heart
      size: 0.6
      at: [0.5, 0.5]
      colour: green
- - - shape: cross
      size: 0.6
      at: [0.5, 0.5]
      colour: blue
  - - shape: star
      size: 0.6
      at: [0.5, 0.5]
      colour: red
  - '?'
options:
- - shape: star
    size: 0.6
    at: [0.5, 0.5]
    colour: green
- - shape: cross
    size: 0.6
    at: [0.5, 0.5]
    colour: blue
- - shape: cross
    size: 0.6
    at: [0.5, 0.5]
    colour: green
- - shape: cross
    size: 0.6
    at: [0.5, 0.5]
    colour: purple
- - shape: cross
    size: 0.6
    at: [0.5, 0.5]
    colour: orange
- - shape: star
    size: 0.6
    at: [0.5, 0.5]
    colour: purple
- - shape: star
    size: 0.6
    at: [0.5, 0.5]
    colour: blue
- - shape: star
    size: 0.6
    at: [0.5, 0.5]
    colour: orange
answer: 4
