format: matrix-item/2
description: The third is the shape that occurs least often in the first two.
tags: {kind: unusual}
matrix:
- - - shape: circle
      size: 0.25
      at: [0.2, 0.5]
      colour: green
    - shape: heart
      size: 0.25
      at: [0.5, 0.5]
      colour: green
    - shape: circle
      size: 0.25
      at: [0.8, 0.5]
      colour: green
  - - shape: star
      size: 0.25
      at: [0.2, 0.5]
      colour: green
    - shape: heart
      size: 0.25
      at: [0.5, 0.5]
      colour: green
    - shape: circle
      size: 0.25
      at: [0.8, 0.5]
      colour: green
  - - shape: star
      size: 0.25
      at: [0.5, 0.5]
      colour: green
- - - shape: equilateral
      size: 0.25
      at: [0.2, 0.5]
      colour: green
    - shape: square
      size: 0.25
      at: [0.5, 0.5]
      colour: green
    - shape: cross
      size: 0.25
      at: [0.8, 0.5]
      colour: green
  - - shape: square
      size: 0.25
      at: [0.2, 0.5]
      colour: green
    - shape: cross
      size: 0.25
      at: [0.5, 0.5]
      colour: green
    - shape: cross
      size: 0.25
      at: [0.8, 0.5]
      colour: green
  - - shape: equilateral
      size: 0.25
      at: [0.5, 0.5]
      colour: green
- - - shape: diamond
      size: 0.25
      at: [0.2, 0.5]
      colour: green
    - shape: crescent
      size: 0.25
      at: [0.5, 0.5]
      colour: green
    - shape: diamond
      size: 0.25
      at: [0.8, 0.5]
      colour: green
  - - shape: pentagon
      size: 0.25
      at: [0.2, 0.5]
      colour: green
    - shape: crescent
      size: 0.25
      at: [0.5, 0.5]
      colour: green
    - shape: diamond
      size: 0.25
      at: [0.8, 0.5]
      colour: green
  - '?'
options:
- - shape: circle
    size: 0.25
    at: [0.5, 0.5]
    colour: green
- - shape: star
    size: 0.25
    at: [0.5, 0.5]
    colour: green
- - shape: crescent
    size: 0.25
    at: [0.5, 0.5]
    colour: green
- - shape: equilateral
    size: 0.25
    at: [0.5, 0.5]
    colour: green
- - shape: pentagon
    size: 0.25
    at: [0.5, 0.5]
    colour: green
- - shape: diamond
    size: 0.25
    at: [0.5, 0.5]
    colour: green
answer: 5
