format: matrix-item/2
description: The third figure takes the shape of the larger and the colour of the smaller of the first two.
tags: {kind: unusual}
matrix:
- - - {shape: circle, size: 0.85, colour: red}
  - - {shape: square, size: 0.32, colour: blue}
  - - {shape: circle, size: 0.58, colour: blue}
- - - {shape: equilateral, size: 0.32, colour: yellow}
  - - {shape: heart, size: 0.85, colour: green}
  - - {shape: heart, size: 0.58, colour: yellow}
- - - {shape: star, size: 0.32, colour: blue}
  - - {shape: pentagon, size: 0.85, colour: red}
  - '?'
options:
- - {shape: star, size: 0.58, colour: red}
- - {shape: pentagon, size: 0.58, colour: red}
- - {shape: star, size: 0.58, colour: blue}
- - {shape: heart, size: 0.58, colour: red}
- - {shape: pentagon, size: 0.58, colour: blue}
- - {shape: heart, size: 0.58, colour: blue}
answer: 5
