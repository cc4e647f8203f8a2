format: matrix-item/2
description: An odd count gives a black figure and an even count a white one, with
  shape from the second cell.
tags: {kind: unusual}
matrix:
- - - shape: dot
      grid: 3
      positions: [1, 2, 3]
      size: 0.75
  - - shape: heart
      size: 0.6
      at: [0.5, 0.5]
      colour: sky
      grid: 1
  - - shape: heart
      size: 0.6
      at: [0.5, 0.5]
      colour: black
      grid: 1
- - - shape: dot
      grid: 3
      positions: [1, 2, 3, 4]
      size: 0.75
  - - shape: star
      size: 0.6
      at: [0.5, 0.5]
      colour: sky
      grid: 1
  - - shape: star
      size: 0.6
      at: [0.5, 0.5]
      colour: white
      grid: 1
- - - shape: dot
      grid: 3
      positions: [1, 2, 3, 4, 5, 6, 7]
      size: 0.75
  - - shape: cross
      size: 0.6
      at: [0.5, 0.5]
      colour: sky
      grid: 1
  - '?'
options:
- - shape: cross
    size: 0.6
    at: [0.5, 0.5]
    colour: white
    grid: 1
- - shape: heart
    size: 0.6
    at: [0.5, 0.5]
    colour: white
    grid: 1
- - shape: heart
    size: 0.6
    at: [0.5, 0.5]
    colour: black
    grid: 1
- - shape: heart
    size: 0.6
    at: [0.5, 0.5]
    colour: sky
    grid: 1
- - shape: cross
    size: 0.6
    at: [0.5, 0.5]
    colour: sky
    grid: 1
- - shape: cross
    size: 0.6
    at: [0.5, 0.5]
    colour: black
    grid: 1
answer: 6
