format: matrix-item/2
description: The odd shape of the first cell takes the odd colour of the second.
tags: {kind: unusual}
matrix:
- - - shape: heart
      size: 0.25
      at: [0.2, 0.5]
      colour: white
    - shape: circle
      size: 0.25
      at: [0.5, 0.5]
      colour: white
    - shape: heart
      size: 0.25
      at: [0.8, 0.5]
      colour: white
  - - shape: square
      size: 0.25
      at: [0.2, 0.5]
      colour: red
    - shape: square
      size: 0.25
      at: [0.5, 0.5]
      colour: blue
    - shape: square
      size: 0.25
      at: [0.8, 0.5]
      colour: blue
  - - shape: circle
      size: 0.6
      at: [0.5, 0.5]
      colour: red
- - - shape: equilateral
      size: 0.25
      at: [0.2, 0.5]
      colour: white
    - shape: equilateral
      size: 0.25
      at: [0.5, 0.5]
      colour: white
    - shape: star
      size: 0.25
      at: [0.8, 0.5]
      colour: white
  - - shape: square
      size: 0.25
      at: [0.2, 0.5]
      colour: green
    - shape: square
      size: 0.25
      at: [0.5, 0.5]
      colour: yellow
    - shape: square
      size: 0.25
      at: [0.8, 0.5]
      colour: green
  - - shape: star
      size: 0.6
      at: [0.5, 0.5]
      colour: yellow
- - - shape: cross
      size: 0.25
      at: [0.2, 0.5]
      colour: white
    - shape: diamond
      size: 0.25
      at: [0.5, 0.5]
      colour: white
    - shape: diamond
      size: 0.25
      at: [0.8, 0.5]
      colour: white
  - - shape: square
      size: 0.25
      at: [0.2, 0.5]
      colour: orange
    - shape: square
      size: 0.25
      at: [0.5, 0.5]
      colour: orange
    - shape: square
      size: 0.25
      at: [0.8, 0.5]
      colour: blue
  - '?'
options:
- - shape: diamond
    size: 0.6
    at: [0.5, 0.5]
    colour: blue
- - shape: cross
    size: 0.6
    at: [0.5, 0.5]
    colour: blue
- - shape: square
    size: 0.6
    at: [0.5, 0.5]
    colour: orange
- - shape: square
    size: 0.6
    at: [0.5, 0.5]
    colour: blue
- - shape: cross
    size: 0.6
    at: [0.5, 0.5]
    colour: orange
- - shape: diamond
    size: 0.6
    at: [0.5, 0.5]
    colour: orange
answer: 2
