format: matrix-item/2
description: Outer shape, inner shape and inner colour are distributed in threes.
tags: {kind: classic}
matrix:
- - - shape: circle
      size: 0.85
      at: [0.5, 0.5]
    - shape: heart
      size: 0.3
      at: [0.5, 0.5]
      colour: blue
  - - shape: square
      size: 0.85
      at: [0.5, 0.5]
    - shape: star
      size: 0.3
      at: [0.5, 0.5]
      colour: yellow
  - - shape: hexagon
      size: 0.85
      at: [0.5, 0.5]
    - shape: cross
      size: 0.3
      at: [0.5, 0.5]
      colour: red
- - - shape: square
      size: 0.85
      at: [0.5, 0.5]
    - shape: cross
      size: 0.3
      at: [0.5, 0.5]
      colour: yellow
  - - shape: hexagon
      size: 0.85
      at: [0.5, 0.5]
    - shape: heart
      size: 0.3
      at: [0.5, 0.5]
      colour: red
  - - shape: circle
      size: 0.85
      at: [0.5, 0.5]
    - shape: star
      size: 0.3
      at: [0.5, 0.5]
      colour: blue
- - - shape: hexagon
      size: 0.85
      at: [0.5, 0.5]
    - shape: star
      size: 0.3
      at: [0.5, 0.5]
      colour: red
  - - shape: circle
      size: 0.85
      at: [0.5, 0.5]
    - shape: cross
      size: 0.3
      at: [0.5, 0.5]
      colour: blue
  - '?'
options:
- - shape: circle
    size: 0.85
    at: [0.5, 0.5]
  - shape: cross
    size: 0.3
    at: [0.5, 0.5]
    colour: red
- - shape: circle
    size: 0.85
    at: [0.5, 0.5]
  - shape: heart
    size: 0.3
    at: [0.5, 0.5]
    colour: yellow
- - shape: circle
    size: 0.85
    at: [0.5, 0.5]
  - shape: cross
    size: 0.3
    at: [0.5, 0.5]
    colour: yellow
- - shape: square
    size: 0.85
    at: [0.5, 0.5]
  - shape: heart
    size: 0.3
    at: [0.5, 0.5]
    colour: red
- - shape: circle
    size: 0.85
    at: [0.5, 0.5]
  - shape: heart
    size: 0.3
    at: [0.5, 0.5]
    colour: red
- - shape: square
    size: 0.85
    at: [0.5, 0.5]
  - shape: heart
    size: 0.3
    at: [0.5, 0.5]
    colour: yellow
- - shape: square
    size: 0.85
    at: [0.5, 0.5]
  - shape: cross
    size: 0.3
    at: [0.5, 0.5]
    colour: yellow
- - shape: square
    size: 0.85
    at: [0.5, 0.5]
  - shape: cross
    size: 0.3
    at: [0.5, 0.5]
    colour: red
answer: 6
