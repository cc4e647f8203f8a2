format: matrix-item/2
description: The third figure has the shape of the larger figure and the colour of the smaller.
tags: {kind: unusual}
matrix:
- - {shape: circle, size: 0.8, colour: red}
  - {shape: square, size: 0.3, colour: blue}
  - {shape: circle, size: 0.55, colour: blue}
- - {shape: equilateral, size: 0.3, colour: yellow}
  - {shape: heart, size: 0.8, colour: green}
  - {shape: heart, size: 0.55, colour: yellow}
- - {shape: star, size: 0.3, colour: blue}
  - {shape: diamond, size: 0.8, colour: red}
  - '?'
options:
- {shape: diamond, size: 0.55, colour: blue}
- {shape: heart, size: 0.55, colour: red}
- {shape: heart, size: 0.55, colour: blue}
- {shape: star, size: 0.55, colour: blue}
- {shape: star, size: 0.55, colour: red}
- {shape: diamond, size: 0.55, colour: red}
answer: 1
