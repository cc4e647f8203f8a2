format: matrix-item/2
description: The balance tips toward the side with more weights.
tags: {kind: unusual}
matrix:
- - - ends:
      - [0.1, 0.56]
      - [0.9, 0.8]
      stroke: 0.03
    - shape: equilateral
      size: 0.22
      at: [0.5, 0.8]
      shading: grey
    - shape: square
      size: 0.11
      at: [0.2, 0.51]
      colour: blue
    - shape: square
      size: 0.11
      at: [0.8, 0.69]
      colour: blue
    - shape: square
      size: 0.11
      at: [0.8, 0.57]
      colour: blue
    - shape: square
      size: 0.11
      at: [0.8, 0.45]
      colour: blue
  - - ends:
      - [0.1, 0.68]
      - [0.9, 0.68]
      stroke: 0.03
    - shape: equilateral
      size: 0.22
      at: [0.5, 0.8]
      shading: grey
    - shape: square
      size: 0.11
      at: [0.2, 0.6]
      colour: blue
    - shape: square
      size: 0.11
      at: [0.2, 0.48]
      colour: blue
    - shape: square
      size: 0.11
      at: [0.8, 0.6]
      colour: blue
    - shape: square
      size: 0.11
      at: [0.8, 0.48]
      colour: blue
  - - ends:
      - [0.1, 0.8]
      - [0.9, 0.56]
      stroke: 0.03
    - shape: equilateral
      size: 0.22
      at: [0.5, 0.8]
      shading: grey
    - shape: square
      size: 0.11
      at: [0.2, 0.69]
      colour: blue
    - shape: square
      size: 0.11
      at: [0.2, 0.57]
      colour: blue
    - shape: square
      size: 0.11
      at: [0.2, 0.45]
      colour: blue
    - shape: square
      size: 0.11
      at: [0.2, 0.33]
      colour: blue
    - shape: square
      size: 0.11
      at: [0.8, 0.51]
      colour: blue
- - - ends:
      - [0.1, 0.8]
      - [0.9, 0.56]
      stroke: 0.03
    - shape: equilateral
      size: 0.22
      at: [0.5, 0.8]
      shading: grey
    - shape: square
      size: 0.11
      at: [0.2, 0.69]
      colour: blue
    - shape: square
      size: 0.11
      at: [0.2, 0.57]
      colour: blue
    - shape: square
      size: 0.11
      at: [0.2, 0.45]
      colour: blue
    - shape: square
      size: 0.11
      at: [0.8, 0.51]
      colour: blue
    - shape: square
      size: 0.11
      at: [0.8, 0.39]
      colour: blue
  - - ends:
      - [0.1, 0.56]
      - [0.9, 0.8]
      stroke: 0.03
    - shape: equilateral
      size: 0.22
      at: [0.5, 0.8]
      shading: grey
    - shape: square
      size: 0.11
      at: [0.2, 0.51]
      colour: blue
    - shape: square
      size: 0.11
      at: [0.8, 0.69]
      colour: blue
    - shape: square
      size: 0.11
      at: [0.8, 0.57]
      colour: blue
    - shape: square
      size: 0.11
      at: [0.8, 0.45]
      colour: blue
    - shape: square
      size: 0.11
      at: [0.8, 0.33]
      colour: blue
  - - ends:
      - [0.1, 0.68]
      - [0.9, 0.68]
      stroke: 0.03
    - shape: equilateral
      size: 0.22
      at: [0.5, 0.8]
      shading: grey
    - shape: square
      size: 0.11
      at: [0.2, 0.6]
      colour: blue
    - shape: square
      size: 0.11
      at: [0.2, 0.48]
      colour: blue
    - shape: square
      size: 0.11
      at: [0.2, 0.36]
      colour: blue
    - shape: square
      size: 0.11
      at: [0.8, 0.6]
      colour: blue
    - shape: square
      size: 0.11
      at: [0.8, 0.48]
      colour: blue
    - shape: square
      size: 0.11
      at: [0.8, 0.36]
      colour: blue
- - - ends:
      - [0.1, 0.68]
      - [0.9, 0.68]
      stroke: 0.03
    - shape: equilateral
      size: 0.22
      at: [0.5, 0.8]
      shading: grey
    - shape: square
      size: 0.11
      at: [0.2, 0.6]
      colour: blue
    - shape: square
      size: 0.11
      at: [0.8, 0.6]
      colour: blue
  - - ends:
      - [0.1, 0.8]
      - [0.9, 0.56]
      stroke: 0.03
    - shape: equilateral
      size: 0.22
      at: [0.5, 0.8]
      shading: grey
    - shape: square
      size: 0.11
      at: [0.2, 0.69]
      colour: blue
    - shape: square
      size: 0.11
      at: [0.2, 0.57]
      colour: blue
    - shape: square
      size: 0.11
      at: [0.8, 0.51]
      colour: blue
  - '?'
options:
- - ends:
    - [0.1, 0.68]
    - [0.9, 0.68]
    stroke: 0.03
  - shape: equilateral
    size: 0.22
    at: [0.5, 0.8]
    shading: grey
  - shape: square
    size: 0.11
    at: [0.2, 0.6]
    colour: blue
  - shape: square
    size: 0.11
    at: [0.2, 0.48]
    colour: blue
  - shape: square
    size: 0.11
    at: [0.8, 0.6]
    colour: blue
  - shape: square
    size: 0.11
    at: [0.8, 0.48]
    colour: blue
  - shape: square
    size: 0.11
    at: [0.8, 0.36]
    colour: blue
- - ends:
    - [0.1, 0.68]
    - [0.9, 0.68]
    stroke: 0.03
  - shape: equilateral
    size: 0.22
    at: [0.5, 0.8]
    shading: grey
  - shape: square
    size: 0.11
    at: [0.2, 0.6]
    colour: blue
  - shape: square
    size: 0.11
    at: [0.2, 0.48]
    colour: blue
  - shape: square
    size: 0.11
    at: [0.2, 0.36]
    colour: blue
  - shape: square
    size: 0.11
    at: [0.8, 0.6]
    colour: blue
- - ends:
    - [0.1, 0.56]
    - [0.9, 0.8]
    stroke: 0.03
  - shape: equilateral
    size: 0.22
    at: [0.5, 0.8]
    shading: grey
  - shape: square
    size: 0.11
    at: [0.2, 0.51]
    colour: blue
  - shape: square
    size: 0.11
    at: [0.2, 0.39]
    colour: blue
  - shape: square
    size: 0.11
    at: [0.8, 0.69]
    colour: blue
  - shape: square
    size: 0.11
    at: [0.8, 0.57]
    colour: blue
  - shape: square
    size: 0.11
    at: [0.8, 0.45]
    colour: blue
  - shape: square
    size: 0.11
    at: [0.8, 0.33]
    colour: blue
- - ends:
    - [0.1, 0.56]
    - [0.9, 0.8]
    stroke: 0.03
  - shape: equilateral
    size: 0.22
    at: [0.5, 0.8]
    shading: grey
  - shape: square
    size: 0.11
    at: [0.2, 0.51]
    colour: blue
  - shape: square
    size: 0.11
    at: [0.2, 0.39]
    colour: blue
  - shape: square
    size: 0.11
    at: [0.2, 0.27]
    colour: blue
  - shape: square
    size: 0.11
    at: [0.8, 0.69]
    colour: blue
- - ends:
    - [0.1, 0.8]
    - [0.9, 0.56]
    stroke: 0.03
  - shape: equilateral
    size: 0.22
    at: [0.5, 0.8]
    shading: grey
  - shape: square
    size: 0.11
    at: [0.2, 0.69]
    colour: blue
  - shape: square
    size: 0.11
    at: [0.2, 0.57]
    colour: blue
  - shape: square
    size: 0.11
    at: [0.8, 0.51]
    colour: blue
  - shape: square
    size: 0.11
    at: [0.8, 0.39]
    colour: blue
- - ends:
    - [0.1, 0.8]
    - [0.9, 0.56]
    stroke: 0.03
  - shape: equilateral
    size: 0.22
    at: [0.5, 0.8]
    shading: grey
  - shape: square
    size: 0.11
    at: [0.2, 0.69]
    colour: blue
  - shape: square
    size: 0.11
    at: [0.2, 0.57]
    colour: blue
  - shape: square
    size: 0.11
    at: [0.8, 0.51]
    colour: blue
  - shape: square
    size: 0.11
    at: [0.8, 0.39]
    colour: blue
  - shape: square
    size: 0.11
    at: [0.8, 0.27]
    colour: blue
  - shape: square
    size: 0.11
    at: [0.8, 0.15]
    colour: blue
answer: 3
