format: matrix-item/2
description: The diamonds of the second cell are taken from the first.
tags: {kind: classic}
matrix:
- - shape: diamond
    grid: 3
    positions: [1, 2, 3, 5, 8, 9]
    colour: blue
  - shape: diamond
    grid: 3
    positions: [2, 9]
    colour: blue
  - shape: diamond
    grid: 3
    positions: [1, 3, 5, 8]
    colour: blue
- - shape: diamond
    grid: 3
    positions: [1, 4, 5, 6, 7]
    colour: blue
  - shape: diamond
    grid: 3
    positions: [4, 5, 7]
    colour: blue
  - shape: diamond
    grid: 3
    positions: [1, 6]
    colour: blue
- - shape: diamond
    grid: 3
    positions: [2, 3, 4, 5, 7, 8, 9]
    colour: blue
  - shape: diamond
    grid: 3
    positions: [3, 5, 8]
    colour: blue
  - '?'
options:
- shape: diamond
  grid: 3
  positions: [2, 4, 5, 9]
  colour: blue
- shape: diamond
  grid: 3
  positions: [1, 2, 4, 5, 9]
  colour: blue
- shape: diamond
  grid: 3
  positions: [2, 4, 7, 9]
  colour: blue
- shape: diamond
  grid: 3
  positions: [1, 2, 4, 7, 9]
  colour: blue
- shape: diamond
  grid: 3
  positions: [1, 2, 4, 5, 7, 9]
  colour: blue
- shape: diamond
  grid: 3
  positions: [2, 4, 9]
  colour: blue
- shape: diamond
  grid: 3
  positions: [2, 4, 5, 7, 9]
  colour: blue
- shape: diamond
  grid: 3
  positions: [1, 2, 4, 9]
  colour: blue
answer: 3
