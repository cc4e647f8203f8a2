format: matrix-item/2
description: The count is halved and then reduced by one.
tags: {kind: unusual}
matrix:
- - - shape: square
      grid: 4
      positions: [1, 2, 3, 4, 5, 6, 7, 8]
      size: 0.75
      colour: green
  - - shape: square
      grid: 4
      positions: [1, 2, 3, 4]
      size: 0.75
      colour: green
  - - shape: square
      grid: 4
      positions: [1, 2, 3]
      size: 0.75
      colour: green
- - - shape: square
      grid: 4
      positions: [1, 2, 3, 4, 5, 6]
      size: 0.75
      colour: green
  - - shape: square
      grid: 4
      positions: [1, 2, 3]
      size: 0.75
      colour: green
  - - shape: square
      grid: 4
      positions: [1, 2]
      size: 0.75
      colour: green
- - - shape: square
      grid: 4
      positions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
      size: 0.75
      colour: green
  - - shape: square
      grid: 4
      positions: [1, 2, 3, 4, 5, 6]
      size: 0.75
      colour: green
  - '?'
options:
- - shape: square
    grid: 4
    positions: [1, 2, 3, 4, 5, 6, 7]
    size: 0.75
    colour: green
- - shape: square
    grid: 4
    positions: [1, 2, 3, 4]
    size: 0.75
    colour: green
- - shape: square
    grid: 4
    positions: [1, 2, 3, 4, 5, 6]
    size: 0.75
    colour: green
- - shape: square
    grid: 4
    positions: [1, 2, 3]
    size: 0.75
    colour: green
- - shape: square
    grid: 4
    positions: [1, 2, 3, 4, 5]
    size: 0.75
    colour: green
- - shape: square
    grid: 4
    positions: [1, 2]
    size: 0.75
    colour: green
answer: 5
