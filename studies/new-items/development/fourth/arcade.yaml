format: matrix-item/2
description: The two sets of blocks are combined, full rows vanish, and the rows above drop.
tags: {kind: unusual}
matrix:
- - - {shape: square, size: 0.84}
    - shape: square
      size: 0.17
      colour: blue
      at: [0.2, 0.6]
    - shape: square
      size: 0.17
      colour: blue
      at: [0.2, 0.8]
    - shape: square
      size: 0.17
      colour: blue
      at: [0.4, 0.8]
  - - {shape: square, size: 0.84}
    - shape: square
      size: 0.17
      colour: blue
      at: [0.8, 0.6]
    - shape: square
      size: 0.17
      colour: blue
      at: [0.6, 0.8]
    - shape: square
      size: 0.17
      colour: blue
      at: [0.8, 0.8]
  - - {shape: square, size: 0.84}
    - shape: square
      size: 0.17
      colour: blue
      at: [0.2, 0.8]
    - shape: square
      size: 0.17
      colour: blue
      at: [0.8, 0.8]
- - - {shape: square, size: 0.84}
    - shape: square
      size: 0.17
      colour: blue
      at: [0.2, 0.4]
    - shape: square
      size: 0.17
      colour: blue
      at: [0.2, 0.6]
    - shape: square
      size: 0.17
      colour: blue
      at: [0.4, 0.6]
    - shape: square
      size: 0.17
      colour: blue
      at: [0.2, 0.8]
    - shape: square
      size: 0.17
      colour: blue
      at: [0.4, 0.8]
    - shape: square
      size: 0.17
      colour: blue
      at: [0.8, 0.8]
  - - {shape: square, size: 0.84}
    - shape: square
      size: 0.17
      colour: blue
      at: [0.8, 0.4]
    - shape: square
      size: 0.17
      colour: blue
      at: [0.6, 0.6]
    - shape: square
      size: 0.17
      colour: blue
      at: [0.8, 0.6]
  - - {shape: square, size: 0.84}
    - shape: square
      size: 0.17
      colour: blue
      at: [0.2, 0.6]
    - shape: square
      size: 0.17
      colour: blue
      at: [0.8, 0.6]
    - shape: square
      size: 0.17
      colour: blue
      at: [0.2, 0.8]
    - shape: square
      size: 0.17
      colour: blue
      at: [0.4, 0.8]
    - shape: square
      size: 0.17
      colour: blue
      at: [0.8, 0.8]
- - - {shape: square, size: 0.84}
    - shape: square
      size: 0.17
      colour: blue
      at: [0.8, 0.2]
    - shape: square
      size: 0.17
      colour: blue
      at: [0.8, 0.4]
    - shape: square
      size: 0.17
      colour: blue
      at: [0.8, 0.6]
    - shape: square
      size: 0.17
      colour: blue
      at: [0.2, 0.8]
    - shape: square
      size: 0.17
      colour: blue
      at: [0.8, 0.8]
  - - {shape: square, size: 0.84}
    - shape: square
      size: 0.17
      colour: blue
      at: [0.4, 0.4]
    - shape: square
      size: 0.17
      colour: blue
      at: [0.4, 0.6]
    - shape: square
      size: 0.17
      colour: blue
      at: [0.6, 0.6]
    - shape: square
      size: 0.17
      colour: blue
      at: [0.4, 0.8]
    - shape: square
      size: 0.17
      colour: blue
      at: [0.6, 0.8]
  - '?'
options:
- - {shape: square, size: 0.84}
  - shape: square
    size: 0.17
    colour: blue
    at: [0.8, 0.2]
  - shape: square
    size: 0.17
    colour: blue
    at: [0.6, 0.4]
  - shape: square
    size: 0.17
    colour: blue
    at: [0.8, 0.4]
  - shape: square
    size: 0.17
    colour: blue
    at: [0.2, 0.6]
  - shape: square
    size: 0.17
    colour: blue
    at: [0.4, 0.6]
  - shape: square
    size: 0.17
    colour: blue
    at: [0.8, 0.6]
- - {shape: square, size: 0.84}
  - shape: square
    size: 0.17
    colour: blue
    at: [0.8, 0.2]
  - shape: square
    size: 0.17
    colour: blue
    at: [0.4, 0.4]
  - shape: square
    size: 0.17
    colour: blue
    at: [0.8, 0.4]
  - shape: square
    size: 0.17
    colour: blue
    at: [0.4, 0.6]
  - shape: square
    size: 0.17
    colour: blue
    at: [0.6, 0.6]
  - shape: square
    size: 0.17
    colour: blue
    at: [0.8, 0.6]
- - {shape: square, size: 0.84}
  - shape: square
    size: 0.17
    colour: blue
    at: [0.8, 0.4]
  - shape: square
    size: 0.17
    colour: blue
    at: [0.6, 0.6]
  - shape: square
    size: 0.17
    colour: blue
    at: [0.8, 0.6]
  - shape: square
    size: 0.17
    colour: blue
    at: [0.4, 0.8]
  - shape: square
    size: 0.17
    colour: blue
    at: [0.6, 0.8]
  - shape: square
    size: 0.17
    colour: blue
    at: [0.8, 0.8]
- - {shape: square, size: 0.84}
  - shape: square
    size: 0.17
    colour: blue
    at: [0.8, 0.2]
  - shape: square
    size: 0.17
    colour: blue
    at: [0.6, 0.4]
  - shape: square
    size: 0.17
    colour: blue
    at: [0.8, 0.4]
  - shape: square
    size: 0.17
    colour: blue
    at: [0.4, 0.6]
  - shape: square
    size: 0.17
    colour: blue
    at: [0.6, 0.6]
  - shape: square
    size: 0.17
    colour: blue
    at: [0.8, 0.6]
- - {shape: square, size: 0.84}
  - shape: square
    size: 0.17
    colour: blue
    at: [0.8, 0.4]
  - shape: square
    size: 0.17
    colour: blue
    at: [0.4, 0.6]
  - shape: square
    size: 0.17
    colour: blue
    at: [0.8, 0.6]
  - shape: square
    size: 0.17
    colour: blue
    at: [0.2, 0.8]
  - shape: square
    size: 0.17
    colour: blue
    at: [0.4, 0.8]
  - shape: square
    size: 0.17
    colour: blue
    at: [0.8, 0.8]
- - {shape: square, size: 0.84}
  - shape: square
    size: 0.17
    colour: blue
    at: [0.8, 0.4]
  - shape: square
    size: 0.17
    colour: blue
    at: [0.4, 0.6]
  - shape: square
    size: 0.17
    colour: blue
    at: [0.8, 0.6]
  - shape: square
    size: 0.17
    colour: blue
    at: [0.4, 0.8]
  - shape: square
    size: 0.17
    colour: blue
    at: [0.6, 0.8]
  - shape: square
    size: 0.17
    colour: blue
    at: [0.8, 0.8]
- - {shape: square, size: 0.84}
  - shape: square
    size: 0.17
    colour: blue
    at: [0.8, 0.4]
  - shape: square
    size: 0.17
    colour: blue
    at: [0.6, 0.6]
  - shape: square
    size: 0.17
    colour: blue
    at: [0.8, 0.6]
  - shape: square
    size: 0.17
    colour: blue
    at: [0.2, 0.8]
  - shape: square
    size: 0.17
    colour: blue
    at: [0.4, 0.8]
  - shape: square
    size: 0.17
    colour: blue
    at: [0.8, 0.8]
- - {shape: square, size: 0.84}
  - shape: square
    size: 0.17
    colour: blue
    at: [0.8, 0.2]
  - shape: square
    size: 0.17
    colour: blue
    at: [0.4, 0.4]
  - shape: square
    size: 0.17
    colour: blue
    at: [0.8, 0.4]
  - shape: square
    size: 0.17
    colour: blue
    at: [0.2, 0.6]
  - shape: square
    size: 0.17
    colour: blue
    at: [0.4, 0.6]
  - shape: square
    size: 0.17
    colour: blue
    at: [0.8, 0.6]
answer: 6
