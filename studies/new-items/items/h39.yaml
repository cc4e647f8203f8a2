format: matrix-item/2
description: Each domino starts with the end of the previous one and the row closes
  into a loop.
tags: {kind: unusual}
matrix:
- - - shape: square
      size: 0.44
      at: [0.28, 0.5]
    - shape: square
      size: 0.44
      at: [0.72, 0.5]
    - shape: circle
      size: 0.28
      at: [0.28, 0.5]
      colour: blue
    - shape: heart
      size: 0.28
      at: [0.72, 0.5]
      colour: blue
  - - shape: square
      size: 0.44
      at: [0.28, 0.5]
    - shape: square
      size: 0.44
      at: [0.72, 0.5]
    - shape: heart
      size: 0.28
      at: [0.28, 0.5]
      colour: blue
    - shape: star
      size: 0.28
      at: [0.72, 0.5]
      colour: blue
  - - shape: square
      size: 0.44
      at: [0.28, 0.5]
    - shape: square
      size: 0.44
      at: [0.72, 0.5]
    - shape: star
      size: 0.28
      at: [0.28, 0.5]
      colour: blue
    - shape: circle
      size: 0.28
      at: [0.72, 0.5]
      colour: blue
- - - shape: square
      size: 0.44
      at: [0.28, 0.5]
    - shape: square
      size: 0.44
      at: [0.72, 0.5]
    - shape: equilateral
      size: 0.28
      at: [0.28, 0.5]
      colour: blue
    - shape: cross
      size: 0.28
      at: [0.72, 0.5]
      colour: blue
  - - shape: square
      size: 0.44
      at: [0.28, 0.5]
    - shape: square
      size: 0.44
      at: [0.72, 0.5]
    - shape: cross
      size: 0.28
      at: [0.28, 0.5]
      colour: blue
    - shape: square
      size: 0.28
      at: [0.72, 0.5]
      colour: blue
  - - shape: square
      size: 0.44
      at: [0.28, 0.5]
    - shape: square
      size: 0.44
      at: [0.72, 0.5]
    - shape: square
      size: 0.28
      at: [0.28, 0.5]
      colour: blue
    - shape: equilateral
      size: 0.28
      at: [0.72, 0.5]
      colour: blue
- - - shape: square
      size: 0.44
      at: [0.28, 0.5]
    - shape: square
      size: 0.44
      at: [0.72, 0.5]
    - shape: crescent
      size: 0.28
      at: [0.28, 0.5]
      colour: blue
    - shape: pentagon
      size: 0.28
      at: [0.72, 0.5]
      colour: blue
  - - shape: square
      size: 0.44
      at: [0.28, 0.5]
    - shape: square
      size: 0.44
      at: [0.72, 0.5]
    - shape: pentagon
      size: 0.28
      at: [0.28, 0.5]
      colour: blue
    - shape: diamond
      size: 0.28
      at: [0.72, 0.5]
      colour: blue
  - '?'
options:
- - shape: square
    size: 0.44
    at: [0.28, 0.5]
  - shape: square
    size: 0.44
    at: [0.72, 0.5]
  - shape: pentagon
    size: 0.28
    at: [0.28, 0.5]
    colour: blue
  - shape: crescent
    size: 0.28
    at: [0.72, 0.5]
    colour: blue
- - shape: square
    size: 0.44
    at: [0.28, 0.5]
  - shape: square
    size: 0.44
    at: [0.72, 0.5]
  - shape: pentagon
    size: 0.28
    at: [0.28, 0.5]
    colour: blue
  - shape: pentagon
    size: 0.28
    at: [0.72, 0.5]
    colour: blue
- - shape: square
    size: 0.44
    at: [0.28, 0.5]
  - shape: square
    size: 0.44
    at: [0.72, 0.5]
  - shape: diamond
    size: 0.28
    at: [0.28, 0.5]
    colour: blue
  - shape: pentagon
    size: 0.28
    at: [0.72, 0.5]
    colour: blue
- - shape: square
    size: 0.44
    at: [0.28, 0.5]
  - shape: square
    size: 0.44
    at: [0.72, 0.5]
  - shape: crescent
    size: 0.28
    at: [0.28, 0.5]
    colour: blue
  - shape: crescent
    size: 0.28
    at: [0.72, 0.5]
    colour: blue
- - shape: square
    size: 0.44
    at: [0.28, 0.5]
  - shape: square
    size: 0.44
    at: [0.72, 0.5]
  - shape: diamond
    size: 0.28
    at: [0.28, 0.5]
    colour: blue
  - shape: crescent
    size: 0.28
    at: [0.72, 0.5]
    colour: blue
- - shape: square
    size: 0.44
    at: [0.28, 0.5]
  - shape: square
    size: 0.44
    at: [0.72, 0.5]
  - shape: crescent
    size: 0.28
    at: [0.28, 0.5]
    colour: blue
  - shape: pentagon
    size: 0.28
    at: [0.72, 0.5]
    colour: blue
answer: 5
