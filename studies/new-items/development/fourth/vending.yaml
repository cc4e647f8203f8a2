format: matrix-item/2
description: The arrow selects the figure that lies in its direction in the first cell.
tags: {kind: unusual}
matrix:
- - - shape: circle
      size: 0.25
      colour: red
      at: [0.5, 0.2]
    - shape: square
      size: 0.25
      colour: blue
      at: [0.8, 0.5]
    - shape: equilateral
      size: 0.25
      colour: yellow
      at: [0.5, 0.8]
    - shape: heart
      size: 0.25
      colour: green
      at: [0.2, 0.5]
  - {shape: arrow, size: 0.5, orientation: 90, shading: black}
  - {shape: square, size: 0.55, colour: blue}
- - - shape: star
      size: 0.25
      colour: green
      at: [0.5, 0.2]
    - shape: diamond
      size: 0.25
      colour: yellow
      at: [0.8, 0.5]
    - shape: circle
      size: 0.25
      colour: red
      at: [0.5, 0.8]
    - shape: cross
      size: 0.25
      colour: blue
      at: [0.2, 0.5]
  - {shape: arrow, size: 0.5, orientation: 0, shading: black}
  - {shape: star, size: 0.55, colour: green}
- - - shape: equilateral
      size: 0.25
      colour: blue
      at: [0.5, 0.2]
    - shape: heart
      size: 0.25
      colour: green
      at: [0.8, 0.5]
    - shape: star
      size: 0.25
      colour: yellow
      at: [0.5, 0.8]
    - shape: square
      size: 0.25
      colour: red
      at: [0.2, 0.5]
  - {shape: arrow, size: 0.5, orientation: 270, shading: black}
  - '?'
options:
- {shape: equilateral, size: 0.55, colour: red}
- {shape: square, size: 0.55, colour: green}
- {shape: square, size: 0.55, colour: red}
- {shape: heart, size: 0.55, colour: red}
- {shape: equilateral, size: 0.55, colour: green}
- {shape: star, size: 0.55, colour: green}
- {shape: star, size: 0.55, colour: red}
- {shape: heart, size: 0.55, colour: green}
answer: 3
