format: matrix-item/2
description: The third cell shows the commonest shape of the first cell in the commonest colour of the second.
tags: {kind: unusual}
matrix:
- - - shape: square
      size: 0.22
      shading: white
      at: [0.2, 0.2]
    - shape: equilateral
      size: 0.22
      shading: white
      at: [0.8, 0.2]
    - shape: equilateral
      size: 0.22
      shading: white
      at: [0.5, 0.5]
    - shape: square
      size: 0.22
      shading: white
      at: [0.2, 0.8]
    - shape: equilateral
      size: 0.22
      shading: white
      at: [0.8, 0.8]
  - - shape: circle
      size: 0.22
      colour: red
      at: [0.2, 0.2]
    - shape: circle
      size: 0.22
      colour: blue
      at: [0.8, 0.2]
    - shape: circle
      size: 0.22
      colour: red
      at: [0.5, 0.5]
    - shape: circle
      size: 0.22
      colour: red
      at: [0.2, 0.8]
    - shape: circle
      size: 0.22
      colour: yellow
      at: [0.8, 0.8]
  - - {shape: equilateral, size: 0.7, colour: red}
- - - shape: heart
      size: 0.22
      shading: white
      at: [0.2, 0.2]
    - shape: circle
      size: 0.22
      shading: white
      at: [0.8, 0.2]
    - shape: heart
      size: 0.22
      shading: white
      at: [0.5, 0.5]
    - shape: square
      size: 0.22
      shading: white
      at: [0.2, 0.8]
    - shape: heart
      size: 0.22
      shading: white
      at: [0.8, 0.8]
  - - shape: circle
      size: 0.22
      colour: green
      at: [0.2, 0.2]
    - shape: circle
      size: 0.22
      colour: blue
      at: [0.8, 0.2]
    - shape: circle
      size: 0.22
      colour: blue
      at: [0.5, 0.5]
    - shape: circle
      size: 0.22
      colour: yellow
      at: [0.2, 0.8]
    - shape: circle
      size: 0.22
      colour: blue
      at: [0.8, 0.8]
  - - {shape: heart, size: 0.7, colour: blue}
- - - shape: circle
      size: 0.22
      shading: white
      at: [0.2, 0.2]
    - shape: star
      size: 0.22
      shading: white
      at: [0.8, 0.2]
    - shape: star
      size: 0.22
      shading: white
      at: [0.5, 0.5]
    - shape: square
      size: 0.22
      shading: white
      at: [0.2, 0.8]
    - shape: star
      size: 0.22
      shading: white
      at: [0.8, 0.8]
  - - shape: circle
      size: 0.22
      colour: blue
      at: [0.2, 0.2]
    - shape: circle
      size: 0.22
      colour: yellow
      at: [0.8, 0.2]
    - shape: circle
      size: 0.22
      colour: green
      at: [0.5, 0.5]
    - shape: circle
      size: 0.22
      colour: yellow
      at: [0.2, 0.8]
    - shape: circle
      size: 0.22
      colour: yellow
      at: [0.8, 0.8]
  - '?'
options:
- - {shape: star, size: 0.7, colour: yellow}
- - {shape: square, size: 0.7, colour: yellow}
- - {shape: circle, size: 0.7, colour: green}
- - {shape: star, size: 0.7, colour: green}
- - {shape: square, size: 0.7, colour: green}
- - {shape: circle, size: 0.7, colour: yellow}
answer: 1
