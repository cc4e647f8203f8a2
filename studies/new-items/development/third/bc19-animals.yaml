format: matrix-item/2
description: Animals and colours are each distributed over the rows.
tags: {kind: classic}
matrix:
- - - {shape: cat, size: 0.7, colour: orange}
  - - {shape: fish, size: 0.7, colour: blue}
  - - {shape: duck, size: 0.7, colour: green}
- - - {shape: duck, size: 0.7, colour: blue}
  - - {shape: cat, size: 0.7, colour: green}
  - - {shape: fish, size: 0.7, colour: orange}
- - - {shape: fish, size: 0.7, colour: green}
  - - {shape: duck, size: 0.7, colour: orange}
  - '?'
options:
- - {shape: fish, size: 0.7, colour: blue}
- - {shape: cat, size: 0.7, colour: blue}
- - {shape: duck, size: 0.7, colour: blue}
- - {shape: fish, size: 0.7, colour: green}
- - {shape: cat, size: 0.7, colour: green}
- - {shape: duck, size: 0.7, colour: green}
answer: 2
