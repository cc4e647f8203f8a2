format: matrix-item/2
description: The third cell has the odd shape of the first cell in the odd colour of the second.
tags: {kind: unusual}
matrix:
- - - shape: circle
      size: 0.3
      at: [0.28, 0.28]
    - shape: circle
      size: 0.3
      at: [0.72, 0.28]
    - shape: star
      size: 0.3
      at: [0.28, 0.72]
    - shape: circle
      size: 0.3
      at: [0.72, 0.72]
  - - shape: hexagon
      size: 0.3
      colour: red
      at: [0.28, 0.28]
    - shape: hexagon
      size: 0.3
      colour: blue
      at: [0.72, 0.28]
    - shape: hexagon
      size: 0.3
      colour: blue
      at: [0.28, 0.72]
    - shape: hexagon
      size: 0.3
      colour: blue
      at: [0.72, 0.72]
  - {shape: star, size: 0.55, colour: red}
- - - shape: square
      size: 0.3
      at: [0.28, 0.28]
    - shape: equilateral
      size: 0.3
      at: [0.72, 0.28]
    - shape: equilateral
      size: 0.3
      at: [0.28, 0.72]
    - shape: equilateral
      size: 0.3
      at: [0.72, 0.72]
  - - shape: hexagon
      size: 0.3
      colour: yellow
      at: [0.28, 0.28]
    - shape: hexagon
      size: 0.3
      colour: yellow
      at: [0.72, 0.28]
    - shape: hexagon
      size: 0.3
      colour: yellow
      at: [0.28, 0.72]
    - shape: hexagon
      size: 0.3
      colour: green
      at: [0.72, 0.72]
  - {shape: square, size: 0.55, colour: green}
- - - shape: heart
      size: 0.3
      at: [0.28, 0.28]
    - shape: heart
      size: 0.3
      at: [0.72, 0.28]
    - shape: heart
      size: 0.3
      at: [0.28, 0.72]
    - shape: diamond
      size: 0.3
      at: [0.72, 0.72]
  - - shape: hexagon
      size: 0.3
      colour: red
      at: [0.28, 0.28]
    - shape: hexagon
      size: 0.3
      colour: blue
      at: [0.72, 0.28]
    - shape: hexagon
      size: 0.3
      colour: red
      at: [0.28, 0.72]
    - shape: hexagon
      size: 0.3
      colour: red
      at: [0.72, 0.72]
  - '?'
options:
- {shape: diamond, size: 0.55, colour: red}
- {shape: star, size: 0.55, colour: blue}
- {shape: heart, size: 0.55, colour: red}
- {shape: star, size: 0.55, colour: red}
- {shape: diamond, size: 0.55, colour: blue}
- {shape: heart, size: 0.55, colour: blue}
answer: 5
