format: matrix-item/2
description: Shapes shift one place left while colours shift one place right, wrapping around.
tags: {kind: unusual}
matrix:
- - - shape: circle
      size: 0.19
      colour: red
      at: [0.17, 0.5]
    - shape: square
      size: 0.19
      colour: blue
      at: [0.39, 0.5]
    - shape: equilateral
      size: 0.19
      colour: yellow
      at: [0.61, 0.5]
    - shape: heart
      size: 0.19
      colour: green
      at: [0.83, 0.5]
  - - shape: square
      size: 0.19
      colour: green
      at: [0.17, 0.5]
    - shape: equilateral
      size: 0.19
      colour: red
      at: [0.39, 0.5]
    - shape: heart
      size: 0.19
      colour: blue
      at: [0.61, 0.5]
    - shape: circle
      size: 0.19
      colour: yellow
      at: [0.83, 0.5]
  - - shape: equilateral
      size: 0.19
      colour: yellow
      at: [0.17, 0.5]
    - shape: heart
      size: 0.19
      colour: green
      at: [0.39, 0.5]
    - shape: circle
      size: 0.19
      colour: red
      at: [0.61, 0.5]
    - shape: square
      size: 0.19
      colour: blue
      at: [0.83, 0.5]
- - - shape: star
      size: 0.19
      colour: green
      at: [0.17, 0.5]
    - shape: circle
      size: 0.19
      colour: yellow
      at: [0.39, 0.5]
    - shape: diamond
      size: 0.19
      colour: red
      at: [0.61, 0.5]
    - shape: cross
      size: 0.19
      colour: blue
      at: [0.83, 0.5]
  - - shape: circle
      size: 0.19
      colour: blue
      at: [0.17, 0.5]
    - shape: diamond
      size: 0.19
      colour: green
      at: [0.39, 0.5]
    - shape: cross
      size: 0.19
      colour: yellow
      at: [0.61, 0.5]
    - shape: star
      size: 0.19
      colour: red
      at: [0.83, 0.5]
  - - shape: diamond
      size: 0.19
      colour: red
      at: [0.17, 0.5]
    - shape: cross
      size: 0.19
      colour: blue
      at: [0.39, 0.5]
    - shape: star
      size: 0.19
      colour: green
      at: [0.61, 0.5]
    - shape: circle
      size: 0.19
      colour: yellow
      at: [0.83, 0.5]
- - - shape: heart
      size: 0.19
      colour: blue
      at: [0.17, 0.5]
    - shape: equilateral
      size: 0.19
      colour: red
      at: [0.39, 0.5]
    - shape: square
      size: 0.19
      colour: green
      at: [0.61, 0.5]
    - shape: star
      size: 0.19
      colour: yellow
      at: [0.83, 0.5]
  - - shape: equilateral
      size: 0.19
      colour: yellow
      at: [0.17, 0.5]
    - shape: square
      size: 0.19
      colour: blue
      at: [0.39, 0.5]
    - shape: star
      size: 0.19
      colour: red
      at: [0.61, 0.5]
    - shape: heart
      size: 0.19
      colour: green
      at: [0.83, 0.5]
  - '?'
options:
- - shape: star
    size: 0.19
    colour: blue
    at: [0.17, 0.5]
  - shape: heart
    size: 0.19
    colour: red
    at: [0.39, 0.5]
  - shape: equilateral
    size: 0.19
    colour: green
    at: [0.61, 0.5]
  - shape: square
    size: 0.19
    colour: yellow
    at: [0.83, 0.5]
- - shape: star
    size: 0.19
    colour: green
    at: [0.17, 0.5]
  - shape: heart
    size: 0.19
    colour: yellow
    at: [0.39, 0.5]
  - shape: equilateral
    size: 0.19
    colour: blue
    at: [0.61, 0.5]
  - shape: square
    size: 0.19
    colour: red
    at: [0.83, 0.5]
- - shape: square
    size: 0.19
    colour: red
    at: [0.17, 0.5]
  - shape: star
    size: 0.19
    colour: green
    at: [0.39, 0.5]
  - shape: heart
    size: 0.19
    colour: yellow
    at: [0.61, 0.5]
  - shape: equilateral
    size: 0.19
    colour: blue
    at: [0.83, 0.5]
- - shape: square
    size: 0.19
    colour: blue
    at: [0.17, 0.5]
  - shape: star
    size: 0.19
    colour: red
    at: [0.39, 0.5]
  - shape: heart
    size: 0.19
    colour: green
    at: [0.61, 0.5]
  - shape: equilateral
    size: 0.19
    colour: yellow
    at: [0.83, 0.5]
- - shape: square
    size: 0.19
    colour: green
    at: [0.17, 0.5]
  - shape: star
    size: 0.19
    colour: yellow
    at: [0.39, 0.5]
  - shape: heart
    size: 0.19
    colour: blue
    at: [0.61, 0.5]
  - shape: equilateral
    size: 0.19
    colour: red
    at: [0.83, 0.5]
- - shape: square
    size: 0.19
    colour: yellow
    at: [0.17, 0.5]
  - shape: star
    size: 0.19
    colour: blue
    at: [0.39, 0.5]
  - shape: heart
    size: 0.19
    colour: red
    at: [0.61, 0.5]
  - shape: equilateral
    size: 0.19
    colour: green
    at: [0.83, 0.5]
- - shape: star
    size: 0.19
    colour: yellow
    at: [0.17, 0.5]
  - shape: heart
    size: 0.19
    colour: blue
    at: [0.39, 0.5]
  - shape: equilateral
    size: 0.19
    colour: red
    at: [0.61, 0.5]
  - shape: square
    size: 0.19
    colour: green
    at: [0.83, 0.5]
- - shape: star
    size: 0.19
    colour: red
    at: [0.17, 0.5]
  - shape: heart
    size: 0.19
    colour: green
    at: [0.39, 0.5]
  - shape: equilateral
    size: 0.19
    colour: yellow
    at: [0.61, 0.5]
  - shape: square
    size: 0.19
    colour: blue
    at: [0.83, 0.5]
answer: 5
