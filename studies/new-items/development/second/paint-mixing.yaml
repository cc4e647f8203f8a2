format: matrix-item/2
description: The third colour is the paint mixture of the first two; the shape stays in a row.
tags: {kind: unusual}
matrix:
- - - {shape: circle, size: 0.7, colour: red}
  - - {shape: circle, size: 0.7, colour: yellow}
  - - {shape: circle, size: 0.7, colour: orange}
- - - {shape: square, size: 0.7, colour: blue}
  - - {shape: square, size: 0.7, colour: red}
  - - {shape: square, size: 0.7, colour: purple}
- - - {shape: heart, size: 0.7, colour: yellow}
  - - {shape: heart, size: 0.7, colour: blue}
  - '?'
options:
- - {shape: square, size: 0.7, colour: green}
- - {shape: heart, size: 0.7, colour: purple}
- - {shape: square, size: 0.7, colour: orange}
- - {shape: heart, size: 0.7, colour: green}
- - {shape: heart, size: 0.7, colour: orange}
- - {shape: heart, size: 0.7, colour: blue}
- - {shape: square, size: 0.7, colour: purple}
- - {shape: square, size: 0.7, colour: blue}
answer: 4
