format: matrix-item/2
description: Numbers subtract and colour is distributed.
tags: {kind: classic}
matrix:
- - - shape: drop
      grid: 3
      positions: [1, 2, 3, 4, 5, 6, 7]
      size: 0.75
      colour: red
  - - shape: drop
      grid: 3
      positions: [1, 2, 3]
      size: 0.75
      colour: blue
  - - shape: drop
      grid: 3
      positions: [1, 2, 3, 4]
      size: 0.75
      colour: yellow
- - - shape: drop
      grid: 3
      positions: [1, 2, 3, 4, 5]
      size: 0.75
      colour: blue
  - - shape: drop
      grid: 3
      positions: [1, 2, 3, 4]
      size: 0.75
      colour: yellow
  - - shape: drop
      grid: 3
      positions: [1]
      size: 0.75
      colour: red
- - - shape: drop
      grid: 3
      positions: [1, 2, 3, 4, 5, 6, 7, 8]
      size: 0.75
      colour: yellow
  - - shape: drop
      grid: 3
      positions: [1, 2]
      size: 0.75
      colour: red
  - '?'
options:
- - shape: drop
    grid: 3
    positions: [1, 2, 3, 4, 5]
    size: 0.75
    colour: blue
- - shape: drop
    grid: 3
    positions: [1, 2, 3, 4, 5, 6]
    size: 0.75
    colour: red
- - shape: drop
    grid: 3
    positions: [1, 2, 3]
    size: 0.75
    colour: red
- - shape: drop
    grid: 3
    positions: [1, 2, 3, 4, 5, 6]
    size: 0.75
    colour: blue
- - shape: drop
    grid: 3
    positions: [1, 2, 3, 4]
    size: 0.75
    colour: blue
- - shape: drop
    grid: 3
    positions: [1, 2, 3, 4, 5]
    size: 0.75
    colour: red
- - shape: drop
    grid: 3
    positions: [1, 2, 3, 4]
    size: 0.75
    colour: red
- - shape: drop
    grid: 3
    positions: [1, 2, 3]
    size: 0.75
    colour: blue
answer: 4
