format: matrix-item/2
description: The third cell colours the figure of the first by the key in the second.
tags: {kind: unusual}
matrix:
- - - shape: heart
      size: 0.6
      at: [0.5, 0.5]
      colour: white
  - - shape: heart
      size: 0.25
      at: [0.2, 0.5]
      colour: red
    - shape: circle
      size: 0.25
      at: [0.5, 0.5]
      colour: blue
    - shape: star
      size: 0.25
      at: [0.8, 0.5]
      colour: yellow
  - - shape: heart
      size: 0.6
      at: [0.5, 0.5]
      colour: red
- - - shape: equilateral
      size: 0.6
      at: [0.5, 0.5]
      colour: white
  - - shape: square
      size: 0.25
      at: [0.2, 0.5]
      colour: yellow
    - shape: cross
      size: 0.25
      at: [0.5, 0.5]
      colour: red
    - shape: equilateral
      size: 0.25
      at: [0.8, 0.5]
      colour: green
  - - shape: equilateral
      size: 0.6
      at: [0.5, 0.5]
      colour: green
- - - shape: diamond
      size: 0.6
      at: [0.5, 0.5]
      colour: white
  - - shape: star
      size: 0.25
      at: [0.2, 0.5]
      colour: green
    - shape: diamond
      size: 0.25
      at: [0.5, 0.5]
      colour: blue
    - shape: circle
      size: 0.25
      at: [0.8, 0.5]
      colour: orange
  - '?'
options:
- - shape: diamond
    size: 0.6
    at: [0.5, 0.5]
    colour: blue
- - shape: star
    size: 0.6
    at: [0.5, 0.5]
    colour: red
- - shape: diamond
    size: 0.6
    at: [0.5, 0.5]
    colour: green
- - shape: star
    size: 0.6
    at: [0.5, 0.5]
    colour: green
- - shape: diamond
    size: 0.6
    at: [0.5, 0.5]
    colour: red
- - shape: diamond
    size: 0.6
    at: [0.5, 0.5]
    colour: orange
- - shape: star
    size: 0.6
    at: [0.5, 0.5]
    colour: blue
- - shape: star
    size: 0.6
    at: [0.5, 0.5]
    colour: orange
answer: 1
