format: matrix-item/2
description: The square lies midway between the two circles.
tags: {kind: unusual}
matrix:
- - - shape: circle
      size: 0.15
      at: [0.14, 0.14]
      colour: red
    - shape: circle
      size: 0.15
      at: [0.86, 0.14]
      colour: red
    - shape: square
      size: 0.15
      at: [0.5, 0.14]
      colour: blue
  - - shape: circle
      size: 0.15
      at: [0.32, 0.14]
      colour: red
    - shape: circle
      size: 0.15
      at: [0.68, 0.86]
      colour: red
    - shape: square
      size: 0.15
      at: [0.5, 0.5]
      colour: blue
  - - shape: circle
      size: 0.15
      at: [0.14, 0.5]
      colour: red
    - shape: circle
      size: 0.15
      at: [0.14, 0.86]
      colour: red
    - shape: square
      size: 0.15
      at: [0.14, 0.68]
      colour: blue
- - - shape: circle
      size: 0.15
      at: [0.86, 0.14]
      colour: red
    - shape: circle
      size: 0.15
      at: [0.14, 0.86]
      colour: red
    - shape: square
      size: 0.15
      at: [0.5, 0.5]
      colour: blue
  - - shape: circle
      size: 0.15
      at: [0.5, 0.32]
      colour: red
    - shape: circle
      size: 0.15
      at: [0.86, 0.68]
      colour: red
    - shape: square
      size: 0.15
      at: [0.68, 0.5]
      colour: blue
  - - shape: circle
      size: 0.15
      at: [0.14, 0.68]
      colour: red
    - shape: circle
      size: 0.15
      at: [0.5, 0.68]
      colour: red
    - shape: square
      size: 0.15
      at: [0.32, 0.68]
      colour: blue
- - - shape: circle
      size: 0.15
      at: [0.68, 0.14]
      colour: red
    - shape: circle
      size: 0.15
      at: [0.68, 0.86]
      colour: red
    - shape: square
      size: 0.15
      at: [0.68, 0.5]
      colour: blue
  - - shape: circle
      size: 0.15
      at: [0.5, 0.14]
      colour: red
    - shape: circle
      size: 0.15
      at: [0.14, 0.5]
      colour: red
    - shape: square
      size: 0.15
      at: [0.32, 0.32]
      colour: blue
  - '?'
options:
- - shape: circle
    size: 0.15
    at: [0.32, 0.14]
    colour: red
  - shape: circle
    size: 0.15
    at: [0.68, 0.5]
    colour: red
  - shape: square
    size: 0.15
    at: [0.5, 0.5]
    colour: blue
- - shape: circle
    size: 0.15
    at: [0.14, 0.32]
    colour: red
  - shape: circle
    size: 0.15
    at: [0.86, 0.68]
    colour: red
  - shape: square
    size: 0.15
    at: [0.5, 0.5]
    colour: blue
- - shape: circle
    size: 0.15
    at: [0.86, 0.32]
    colour: red
  - shape: circle
    size: 0.15
    at: [0.32, 0.86]
    colour: red
  - shape: square
    size: 0.15
    at: [0.32, 0.68]
    colour: blue
- - shape: circle
    size: 0.15
    at: [0.14, 0.32]
    colour: red
  - shape: circle
    size: 0.15
    at: [0.86, 0.68]
    colour: red
  - shape: square
    size: 0.15
    at: [0.68, 0.32]
    colour: blue
- - shape: circle
    size: 0.15
    at: [0.86, 0.32]
    colour: red
  - shape: circle
    size: 0.15
    at: [0.32, 0.86]
    colour: red
  - shape: square
    size: 0.15
    at: [0.68, 0.32]
    colour: blue
- - shape: circle
    size: 0.15
    at: [0.32, 0.14]
    colour: red
  - shape: circle
    size: 0.15
    at: [0.68, 0.5]
    colour: red
  - shape: square
    size: 0.15
    at: [0.32, 0.68]
    colour: blue
answer: 2
