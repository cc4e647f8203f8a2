format: matrix-item/2
description: The third figure has the shape of the larger and the colour of the smaller of the first two.
tags: {kind: unusual}
matrix:
- - - {shape: circle, size: 0.85, colour: red}
  - - {shape: equilateral, size: 0.3, colour: blue}
  - - {shape: circle, size: 0.55, colour: blue}
- - - {shape: heart, size: 0.3, colour: green}
  - - {shape: square, size: 0.85, colour: yellow}
  - - {shape: square, size: 0.55, colour: green}
- - - {shape: cross, size: 0.3, colour: blue}
  - - {shape: star, size: 0.85, colour: orange}
  - '?'
options:
- - {shape: star, size: 0.55, colour: orange}
- - {shape: cross, size: 0.55, colour: orange}
- - {shape: star, size: 0.55, colour: green}
- - {shape: star, size: 0.55, colour: blue}
- - {shape: cross, size: 0.55, colour: green}
- - {shape: cross, size: 0.55, colour: blue}
answer: 4
