format: matrix-item/2
description: The third shape has as many sides as the first two counts together.
tags: {kind: unusual}
matrix:
- - - shape: dot
      grid: 3
      positions: [1]
      size: 0.75
  - - shape: dot
      grid: 3
      positions: [1, 2]
      size: 0.75
  - - shape: equilateral
      size: 0.7
      at: [0.5, 0.5]
      colour: pink
      grid: 1
- - - shape: dot
      grid: 3
      positions: [1, 2, 3, 4]
      size: 0.75
  - - shape: dot
      grid: 3
      positions: [1, 2]
      size: 0.75
  - - shape: hexagon
      size: 0.7
      at: [0.5, 0.5]
      colour: pink
      grid: 1
- - - shape: dot
      grid: 3
      positions: [1, 2]
      size: 0.75
  - - shape: dot
      grid: 3
      positions: [1, 2, 3]
      size: 0.75
  - '?'
options:
- - shape: heptagon
    size: 0.7
    at: [0.5, 0.5]
    colour: pink
    grid: 1
- - shape: equilateral
    size: 0.7
    at: [0.5, 0.5]
    colour: pink
    grid: 1
- - shape: square
    size: 0.7
    at: [0.5, 0.5]
    colour: pink
    grid: 1
- - shape: hexagon
    size: 0.7
    at: [0.5, 0.5]
    colour: pink
    grid: 1
- - shape: pentagon
    size: 0.7
    at: [0.5, 0.5]
    colour: pink
    grid: 1
- - shape: octagon
    size: 0.7
    at: [0.5, 0.5]
    colour: pink
    grid: 1
answer: 5
