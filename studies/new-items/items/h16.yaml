format: matrix-item/2
description: The third count is the product.
tags: {kind: unusual}
matrix:
- - - shape: circle
      grid: 4
      positions: [1, 2]
      size: 0.75
      colour: blue
  - - shape: circle
      grid: 4
      positions: [1, 2, 3]
      size: 0.75
      colour: blue
  - - shape: circle
      grid: 4
      positions: [1, 2, 3, 4, 5, 6]
      size: 0.75
      colour: blue
- - - shape: circle
      grid: 4
      positions: [1, 2, 3, 4]
      size: 0.75
      colour: blue
  - - shape: circle
      grid: 4
      positions: [1]
      size: 0.75
      colour: blue
  - - shape: circle
      grid: 4
      positions: [1, 2, 3, 4]
      size: 0.75
      colour: blue
- - - shape: circle
      grid: 4
      positions: [1, 2, 3]
      size: 0.75
      colour: blue
  - - shape: circle
      grid: 4
      positions: [1, 2, 3]
      size: 0.75
      colour: blue
  - '?'
options:
- - shape: circle
    grid: 4
    positions: [1, 2, 3, 4, 5, 6, 7]
    size: 0.75
    colour: blue
- - shape: circle
    grid: 4
    positions: [1, 2, 3, 4, 5, 6, 7, 8]
    size: 0.75
    colour: blue
- - shape: circle
    grid: 4
    positions: [1, 2, 3, 4, 5, 6]
    size: 0.75
    colour: blue
- - shape: circle
    grid: 4
    positions: [1, 2, 3, 4, 5, 6, 7, 8, 9]
    size: 0.75
    colour: blue
- - shape: circle
    grid: 4
    positions: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
    size: 0.75
    colour: blue
- - shape: circle
    grid: 4
    positions: [1, 2, 3, 4, 5]
    size: 0.75
    colour: blue
answer: 4
