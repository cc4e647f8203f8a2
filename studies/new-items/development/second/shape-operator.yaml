format: matrix-item/2
description: The middle sign tells whether the first figure is enlarged or doubled; the first row shows enlarging, the second doubling, and the
  third has both signs.
tags: {kind: unusual}
matrix:
- - - shape: heart
      size: 0.14
      colour: green
      at: [0.5, 0.5]
  - - shape: plus
      size: 0.3
      at: [0.5, 0.5]
  - - shape: heart
      size: 0.3
      colour: green
      at: [0.5, 0.5]
- - - shape: square
      size: 0.14
      colour: green
      at: [0.5, 0.5]
  - - shape: wave
      size: 0.3
      at: [0.5, 0.5]
  - - shape: square
      size: 0.14
      colour: green
      at: [0.34, 0.5]
    - shape: square
      size: 0.14
      colour: green
      at: [0.66, 0.5]
- - - shape: star
      size: 0.14
      colour: green
      at: [0.5, 0.5]
  - - shape: plus
      size: 0.3
      at: [0.3, 0.5]
    - shape: wave
      size: 0.3
      at: [0.7, 0.5]
  - '?'
options:
- - shape: star
    size: 0.14
    colour: green
    at: [0.18, 0.5]
  - shape: star
    size: 0.14
    colour: green
    at: [0.5, 0.5]
  - shape: star
    size: 0.14
    colour: green
    at: [0.82, 0.5]
- - shape: star
    size: 0.14
    colour: green
    at: [0.5, 0.5]
- - shape: star
    size: 0.14
    colour: green
    at: [0.34, 0.5]
  - shape: star
    size: 0.14
    colour: green
    at: [0.66, 0.5]
- - shape: star
    size: 0.3
    colour: green
    at: [0.18, 0.5]
  - shape: star
    size: 0.3
    colour: green
    at: [0.5, 0.5]
  - shape: star
    size: 0.3
    colour: green
    at: [0.82, 0.5]
- - shape: star
    size: 0.3
    colour: green
    at: [0.5, 0.5]
- - shape: star
    size: 0.3
    colour: green
    at: [0.34, 0.5]
  - shape: star
    size: 0.3
    colour: green
    at: [0.66, 0.5]
answer: 6
