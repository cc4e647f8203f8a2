format: matrix-item/2
description: If the first two colours match the third is black, otherwise white; shape
  is from the second.
tags: {kind: unusual}
matrix:
- - - shape: circle
      size: 0.6
      at: [0.5, 0.5]
      colour: red
  - - shape: square
      size: 0.6
      at: [0.5, 0.5]
      colour: red
  - - shape: square
      size: 0.6
      at: [0.5, 0.5]
      colour: black
- - - shape: heart
      size: 0.6
      at: [0.5, 0.5]
      colour: blue
  - - shape: equilateral
      size: 0.6
      at: [0.5, 0.5]
      colour: yellow
  - - shape: equilateral
      size: 0.6
      at: [0.5, 0.5]
      colour: white
- - - shape: cross
      size: 0.6
      at: [0.5, 0.5]
      colour: green
  - - shape: star
      size: 0.6
      at: [0.5, 0.5]
      colour: green
  - '?'
options:
- - shape: star
    size: 0.6
    at: [0.5, 0.5]
    colour: green
- - shape: star
    size: 0.6
    at: [0.5, 0.5]
    colour: black
- - shape: star
    size: 0.6
    at: [0.5, 0.5]
    colour: white
- - shape: star
    size: 0.6
    at: [0.5, 0.5]
    colour: red
- - shape: cross
    size: 0.6
    at: [0.5, 0.5]
    colour: white
- - shape: cross
    size: 0.6
    at: [0.5, 0.5]
    colour: red
- - shape: cross
    size: 0.6
    at: [0.5, 0.5]
    colour: green
- - shape: cross
    size: 0.6
    at: [0.5, 0.5]
    colour: black
answer: 2
