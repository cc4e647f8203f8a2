format: matrix-item/2
description: The inner shape is kept where the frame is solid and doubled where it
  is dashed.
tags: {kind: unusual}
matrix:
- - - shape: heart
      size: 0.3
      at: [0.5, 0.5]
      colour: green
  - - shape: square
      size: 0.85
      at: [0.5, 0.5]
      line: dashed
  - - shape: heart
      size: 0.3
      at: [0.31, 0.5]
      colour: green
    - shape: heart
      size: 0.3
      at: [0.69, 0.5]
      colour: green
- - - shape: equilateral
      size: 0.3
      at: [0.5, 0.5]
      colour: green
  - - shape: square
      size: 0.85
      at: [0.5, 0.5]
      line: solid
  - - shape: equilateral
      size: 0.3
      at: [0.5, 0.5]
      colour: green
- - - shape: star
      size: 0.3
      at: [0.5, 0.5]
      colour: green
  - - shape: square
      size: 0.85
      at: [0.5, 0.5]
      line: dashed
  - '?'
options:
- - shape: heart
    size: 0.3
    at: [0.31, 0.5]
    colour: green
  - shape: heart
    size: 0.3
    at: [0.69, 0.5]
    colour: green
- - shape: heart
    size: 0.3
    at: [0.5, 0.5]
    colour: green
- - shape: equilateral
    size: 0.3
    at: [0.5, 0.5]
    colour: green
- - shape: star
    size: 0.3
    at: [0.31, 0.5]
    colour: green
  - shape: star
    size: 0.3
    at: [0.69, 0.5]
    colour: green
- - shape: star
    size: 0.3
    at: [0.5, 0.5]
    colour: green
- - shape: equilateral
    size: 0.3
    at: [0.31, 0.5]
    colour: green
  - shape: equilateral
    size: 0.3
    at: [0.69, 0.5]
    colour: green
answer: 4
