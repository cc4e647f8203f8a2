format: matrix-item/2
description: The third stacks the bottom of the second over the top of the first.
tags: {kind: unusual}
matrix:
- - - shape: circle
      size: 0.35
      at: [0.5, 0.28]
      colour: red
    - shape: heart
      size: 0.35
      at: [0.5, 0.72]
      colour: red
  - - shape: square
      size: 0.35
      at: [0.5, 0.28]
      colour: red
    - shape: equilateral
      size: 0.35
      at: [0.5, 0.72]
      colour: red
  - - shape: equilateral
      size: 0.35
      at: [0.5, 0.28]
      colour: red
    - shape: circle
      size: 0.35
      at: [0.5, 0.72]
      colour: red
- - - shape: star
      size: 0.35
      at: [0.5, 0.28]
      colour: red
    - shape: cross
      size: 0.35
      at: [0.5, 0.72]
      colour: red
  - - shape: diamond
      size: 0.35
      at: [0.5, 0.28]
      colour: red
    - shape: crescent
      size: 0.35
      at: [0.5, 0.72]
      colour: red
  - - shape: crescent
      size: 0.35
      at: [0.5, 0.28]
      colour: red
    - shape: star
      size: 0.35
      at: [0.5, 0.72]
      colour: red
- - - shape: equilateral
      size: 0.35
      at: [0.5, 0.28]
      colour: red
    - shape: pentagon
      size: 0.35
      at: [0.5, 0.72]
      colour: red
  - - shape: heart
      size: 0.35
      at: [0.5, 0.28]
      colour: red
    - shape: circle
      size: 0.35
      at: [0.5, 0.72]
      colour: red
  - '?'
options:
- - shape: heart
    size: 0.35
    at: [0.5, 0.28]
    colour: red
  - shape: equilateral
    size: 0.35
    at: [0.5, 0.72]
    colour: red
- - shape: heart
    size: 0.35
    at: [0.5, 0.28]
    colour: red
  - shape: star
    size: 0.35
    at: [0.5, 0.72]
    colour: red
- - shape: circle
    size: 0.35
    at: [0.5, 0.28]
    colour: red
  - shape: equilateral
    size: 0.35
    at: [0.5, 0.72]
    colour: red
- - shape: circle
    size: 0.35
    at: [0.5, 0.28]
    colour: red
  - shape: pentagon
    size: 0.35
    at: [0.5, 0.72]
    colour: red
- - shape: heart
    size: 0.35
    at: [0.5, 0.28]
    colour: red
  - shape: pentagon
    size: 0.35
    at: [0.5, 0.72]
    colour: red
- - shape: circle
    size: 0.35
    at: [0.5, 0.28]
    colour: red
  - shape: star
    size: 0.35
    at: [0.5, 0.72]
    colour: red
answer: 3
