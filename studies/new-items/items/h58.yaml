format: matrix-item/2
description: The third is the mean of the two counts.
tags: {kind: unusual}
matrix:
- - - shape: heart
      grid: 3
      positions: [1]
      size: 0.75
      colour: red
  - - shape: heart
      grid: 3
      positions: [1, 2, 3, 4, 5]
      size: 0.75
      colour: red
  - - shape: heart
      grid: 3
      positions: [1, 2, 3]
      size: 0.75
      colour: red
- - - shape: heart
      grid: 3
      positions: [1, 2, 3, 4, 5, 6, 7, 8]
      size: 0.75
      colour: red
  - - shape: heart
      grid: 3
      positions: [1, 2, 3, 4]
      size: 0.75
      colour: red
  - - shape: heart
      grid: 3
      positions: [1, 2, 3, 4, 5, 6]
      size: 0.75
      colour: red
- - - shape: heart
      grid: 3
      positions: [1, 2, 3, 4, 5, 6, 7, 8, 9]
      size: 0.75
      colour: red
  - - shape: heart
      grid: 3
      positions: [1]
      size: 0.75
      colour: red
  - '?'
options:
- - shape: heart
    grid: 3
    positions: [1, 2, 3, 4, 5]
    size: 0.75
    colour: red
- - shape: heart
    grid: 3
    positions: [1, 2, 3, 4]
    size: 0.75
    colour: red
- - shape: heart
    grid: 3
    positions: [1, 2, 3]
    size: 0.75
    colour: red
- - shape: heart
    grid: 3
    positions: [1, 2, 3, 4, 5, 6, 7, 8]
    size: 0.75
    colour: red
- - shape: heart
    grid: 3
    positions: [1, 2, 3, 4, 5, 6, 7]
    size: 0.75
    colour: red
- - shape: heart
    grid: 3
    positions: [1, 2, 3, 4, 5, 6]
    size: 0.75
    colour: red
answer: 1
