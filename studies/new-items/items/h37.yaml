format: matrix-item/2
description: The second cell says how many copies of the first shape to draw.
tags: {kind: unusual}
matrix:
- - - shape: heart
      size: 0.6
      at: [0.5, 0.5]
      colour: red
      grid: 1
  - - shape: dot
      grid: 3
      positions: [1, 2, 3]
      size: 0.75
  - - shape: heart
      grid: 3
      positions: [1, 2, 3]
      size: 0.75
      colour: red
- - - shape: star
      size: 0.6
      at: [0.5, 0.5]
      colour: red
      grid: 1
  - - shape: dot
      grid: 3
      positions: [1, 2, 3, 4, 5]
      size: 0.75
  - - shape: star
      grid: 3
      positions: [1, 2, 3, 4, 5]
      size: 0.75
      colour: red
- - - shape: cross
      size: 0.6
      at: [0.5, 0.5]
      colour: red
      grid: 1
  - - shape: dot
      grid: 3
      positions: [1, 2, 3, 4]
      size: 0.75
  - '?'
options:
- - shape: star
    grid: 3
    positions: [1, 2, 3, 4, 5]
    size: 0.75
    colour: red
- - shape: cross
    grid: 3
    positions: [1, 2, 3, 4, 5]
    size: 0.75
    colour: red
- - shape: cross
    grid: 3
    positions: [1, 2, 3, 4]
    size: 0.75
    colour: red
- - shape: cross
    grid: 3
    positions: [1, 2, 3]
    size: 0.75
    colour: red
- - shape: star
    grid: 3
    positions: [1, 2, 3]
    size: 0.75
    colour: red
- - shape: star
    grid: 3
    positions: [1, 2, 3, 4]
    size: 0.75
    colour: red
- - shape: star
    grid: 3
    positions: [1, 2]
    size: 0.75
    colour: red
- - shape: cross
    grid: 3
    positions: [1, 2]
    size: 0.75
    colour: red
answer: 3
