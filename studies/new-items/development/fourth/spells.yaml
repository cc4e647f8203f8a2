format: matrix-item/2
description: A red bolt blackens the figure, a blue bolt shrinks it, and both bolts do both.
tags: {kind: unusual}
matrix:
- - {shape: square, size: 0.7, shading: white}
  - {shape: bolt, size: 0.4, colour: red}
  - {shape: square, size: 0.7, shading: black}
- - {shape: heart, size: 0.7, shading: white}
  - {shape: bolt, size: 0.4, colour: blue}
  - {shape: heart, size: 0.33, shading: white}
- - {shape: star, size: 0.7, shading: white}
  - - shape: bolt
      size: 0.4
      colour: red
      at: [0.3, 0.5]
    - shape: bolt
      size: 0.4
      colour: blue
      at: [0.7, 0.5]
  - '?'
options:
- {shape: heart, size: 0.33, shading: white}
- {shape: star, size: 0.7, shading: white}
- {shape: heart, size: 0.33, shading: black}
- {shape: star, size: 0.7, shading: black}
- {shape: star, size: 0.33, shading: white}
- {shape: heart, size: 0.7, shading: white}
- {shape: star, size: 0.33, shading: black}
- {shape: heart, size: 0.7, shading: black}
answer: 7
