format: matrix-item/2
description: The blank shapes are painted as the key in the first cell prescribes.
tags: {kind: unusual}
matrix:
- - - shape: circle
      size: 0.24
      colour: red
      at: [0.5, 0.22]
    - shape: square
      size: 0.24
      colour: blue
      at: [0.5, 0.5]
    - shape: equilateral
      size: 0.24
      colour: yellow
      at: [0.5, 0.78]
  - - shape: equilateral
      size: 0.24
      colour: white
      at: [0.21, 0.5]
    - shape: circle
      size: 0.24
      colour: white
      at: [0.5, 0.5]
    - shape: circle
      size: 0.24
      colour: white
      at: [0.79, 0.5]
  - - shape: equilateral
      size: 0.24
      colour: yellow
      at: [0.21, 0.5]
    - shape: circle
      size: 0.24
      colour: red
      at: [0.5, 0.5]
    - shape: circle
      size: 0.24
      colour: red
      at: [0.79, 0.5]
- - - shape: heart
      size: 0.24
      colour: green
      at: [0.5, 0.22]
    - shape: star
      size: 0.24
      colour: yellow
      at: [0.5, 0.5]
    - shape: diamond
      size: 0.24
      colour: red
      at: [0.5, 0.78]
  - - shape: star
      size: 0.24
      colour: white
      at: [0.21, 0.5]
    - shape: diamond
      size: 0.24
      colour: white
      at: [0.5, 0.5]
    - shape: heart
      size: 0.24
      colour: white
      at: [0.79, 0.5]
  - - shape: star
      size: 0.24
      colour: yellow
      at: [0.21, 0.5]
    - shape: diamond
      size: 0.24
      colour: red
      at: [0.5, 0.5]
    - shape: heart
      size: 0.24
      colour: green
      at: [0.79, 0.5]
- - - shape: cross
      size: 0.24
      colour: yellow
      at: [0.5, 0.22]
    - shape: circle
      size: 0.24
      colour: green
      at: [0.5, 0.5]
    - shape: equilateral
      size: 0.24
      colour: blue
      at: [0.5, 0.78]
  - - shape: circle
      size: 0.24
      colour: white
      at: [0.21, 0.5]
    - shape: equilateral
      size: 0.24
      colour: white
      at: [0.5, 0.5]
    - shape: cross
      size: 0.24
      colour: white
      at: [0.79, 0.5]
  - '?'
options:
- - shape: circle
    size: 0.24
    colour: yellow
    at: [0.21, 0.5]
  - shape: equilateral
    size: 0.24
    colour: green
    at: [0.5, 0.5]
  - shape: cross
    size: 0.24
    colour: blue
    at: [0.79, 0.5]
- - shape: circle
    size: 0.24
    colour: green
    at: [0.21, 0.5]
  - shape: equilateral
    size: 0.24
    colour: yellow
    at: [0.5, 0.5]
  - shape: cross
    size: 0.24
    colour: blue
    at: [0.79, 0.5]
- - shape: circle
    size: 0.24
    colour: blue
    at: [0.21, 0.5]
  - shape: equilateral
    size: 0.24
    colour: green
    at: [0.5, 0.5]
  - shape: cross
    size: 0.24
    colour: yellow
    at: [0.79, 0.5]
- - shape: circle
    size: 0.24
    colour: blue
    at: [0.21, 0.5]
  - shape: equilateral
    size: 0.24
    colour: yellow
    at: [0.5, 0.5]
  - shape: cross
    size: 0.24
    colour: green
    at: [0.79, 0.5]
- - shape: circle
    size: 0.24
    colour: yellow
    at: [0.21, 0.5]
  - shape: equilateral
    size: 0.24
    colour: blue
    at: [0.5, 0.5]
  - shape: cross
    size: 0.24
    colour: green
    at: [0.79, 0.5]
- - shape: circle
    size: 0.24
    colour: green
    at: [0.21, 0.5]
  - shape: equilateral
    size: 0.24
    colour: blue
    at: [0.5, 0.5]
  - shape: cross
    size: 0.24
    colour: yellow
    at: [0.79, 0.5]
answer: 6
