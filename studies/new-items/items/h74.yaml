format: matrix-item/2
description: The shape with more sides goes on, in the colour of the other.
tags: {kind: unusual}
matrix:
- - - shape: equilateral
      size: 0.7
      at: [0.5, 0.5]
      colour: red
  - - shape: pentagon
      size: 0.7
      at: [0.5, 0.5]
      colour: blue
  - - shape: pentagon
      size: 0.7
      at: [0.5, 0.5]
      colour: red
- - - shape: hexagon
      size: 0.7
      at: [0.5, 0.5]
      colour: yellow
  - - shape: square
      size: 0.7
      at: [0.5, 0.5]
      colour: green
  - - shape: hexagon
      size: 0.7
      at: [0.5, 0.5]
      colour: green
- - - shape: equilateral
      size: 0.7
      at: [0.5, 0.5]
      colour: orange
  - - shape: square
      size: 0.7
      at: [0.5, 0.5]
      colour: sky
  - '?'
options:
- - shape: equilateral
    size: 0.7
    at: [0.5, 0.5]
    colour: sky
- - shape: heptagon
    size: 0.7
    at: [0.5, 0.5]
    colour: orange
- - shape: square
    size: 0.7
    at: [0.5, 0.5]
    colour: sky
- - shape: equilateral
    size: 0.7
    at: [0.5, 0.5]
    colour: orange
- - shape: square
    size: 0.7
    at: [0.5, 0.5]
    colour: orange
- - shape: pentagon
    size: 0.7
    at: [0.5, 0.5]
    colour: orange
- - shape: heptagon
    size: 0.7
    at: [0.5, 0.5]
    colour: sky
- - shape: pentagon
    size: 0.7
    at: [0.5, 0.5]
    colour: sky
answer: 5
