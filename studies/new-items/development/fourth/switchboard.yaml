format: matrix-item/2
description: The three shapes are rearranged by following the wires from top to bottom.
tags: {kind: unusual}
matrix:
- - - shape: circle
      size: 0.23
      colour: orange
      at: [0.22, 0.5]
    - shape: square
      size: 0.23
      colour: orange
      at: [0.5, 0.5]
    - shape: equilateral
      size: 0.23
      colour: orange
      at: [0.78, 0.5]
  - - ends:
      - [0.22, 0.15]
      - [0.5, 0.85]
    - ends:
      - [0.5, 0.15]
      - [0.22, 0.85]
    - ends:
      - [0.78, 0.15]
      - [0.78, 0.85]
    - shape: circle
      size: 0.07
      shading: black
      at: [0.22, 0.15]
    - shape: circle
      size: 0.07
      shading: black
      at: [0.22, 0.85]
    - shape: circle
      size: 0.07
      shading: black
      at: [0.5, 0.15]
    - shape: circle
      size: 0.07
      shading: black
      at: [0.5, 0.85]
    - shape: circle
      size: 0.07
      shading: black
      at: [0.78, 0.15]
    - shape: circle
      size: 0.07
      shading: black
      at: [0.78, 0.85]
  - - shape: square
      size: 0.23
      colour: orange
      at: [0.22, 0.5]
    - shape: circle
      size: 0.23
      colour: orange
      at: [0.5, 0.5]
    - shape: equilateral
      size: 0.23
      colour: orange
      at: [0.78, 0.5]
- - - shape: star
      size: 0.23
      colour: orange
      at: [0.22, 0.5]
    - shape: heart
      size: 0.23
      colour: orange
      at: [0.5, 0.5]
    - shape: diamond
      size: 0.23
      colour: orange
      at: [0.78, 0.5]
  - - ends:
      - [0.22, 0.15]
      - [0.5, 0.85]
    - ends:
      - [0.5, 0.15]
      - [0.78, 0.85]
    - ends:
      - [0.78, 0.15]
      - [0.22, 0.85]
    - shape: circle
      size: 0.07
      shading: black
      at: [0.22, 0.15]
    - shape: circle
      size: 0.07
      shading: black
      at: [0.22, 0.85]
    - shape: circle
      size: 0.07
      shading: black
      at: [0.5, 0.15]
    - shape: circle
      size: 0.07
      shading: black
      at: [0.5, 0.85]
    - shape: circle
      size: 0.07
      shading: black
      at: [0.78, 0.15]
    - shape: circle
      size: 0.07
      shading: black
      at: [0.78, 0.85]
  - - shape: diamond
      size: 0.23
      colour: orange
      at: [0.22, 0.5]
    - shape: star
      size: 0.23
      colour: orange
      at: [0.5, 0.5]
    - shape: heart
      size: 0.23
      colour: orange
      at: [0.78, 0.5]
- - - shape: equilateral
      size: 0.23
      colour: orange
      at: [0.22, 0.5]
    - shape: cross
      size: 0.23
      colour: orange
      at: [0.5, 0.5]
    - shape: circle
      size: 0.23
      colour: orange
      at: [0.78, 0.5]
  - - ends:
      - [0.22, 0.15]
      - [0.78, 0.85]
    - ends:
      - [0.5, 0.15]
      - [0.22, 0.85]
    - ends:
      - [0.78, 0.15]
      - [0.5, 0.85]
    - shape: circle
      size: 0.07
      shading: black
      at: [0.22, 0.15]
    - shape: circle
      size: 0.07
      shading: black
      at: [0.22, 0.85]
    - shape: circle
      size: 0.07
      shading: black
      at: [0.5, 0.15]
    - shape: circle
      size: 0.07
      shading: black
      at: [0.5, 0.85]
    - shape: circle
      size: 0.07
      shading: black
      at: [0.78, 0.15]
    - shape: circle
      size: 0.07
      shading: black
      at: [0.78, 0.85]
  - '?'
options:
- - shape: cross
    size: 0.23
    colour: orange
    at: [0.22, 0.5]
  - shape: equilateral
    size: 0.23
    colour: orange
    at: [0.5, 0.5]
  - shape: circle
    size: 0.23
    colour: orange
    at: [0.78, 0.5]
- - shape: cross
    size: 0.23
    colour: orange
    at: [0.22, 0.5]
  - shape: circle
    size: 0.23
    colour: orange
    at: [0.5, 0.5]
  - shape: equilateral
    size: 0.23
    colour: orange
    at: [0.78, 0.5]
- - shape: equilateral
    size: 0.23
    colour: orange
    at: [0.22, 0.5]
  - shape: circle
    size: 0.23
    colour: orange
    at: [0.5, 0.5]
  - shape: cross
    size: 0.23
    colour: orange
    at: [0.78, 0.5]
- - shape: circle
    size: 0.23
    colour: orange
    at: [0.22, 0.5]
  - shape: cross
    size: 0.23
    colour: orange
    at: [0.5, 0.5]
  - shape: equilateral
    size: 0.23
    colour: orange
    at: [0.78, 0.5]
- - shape: equilateral
    size: 0.23
    colour: orange
    at: [0.22, 0.5]
  - shape: cross
    size: 0.23
    colour: orange
    at: [0.5, 0.5]
  - shape: circle
    size: 0.23
    colour: orange
    at: [0.78, 0.5]
- - shape: circle
    size: 0.23
    colour: orange
    at: [0.22, 0.5]
  - shape: equilateral
    size: 0.23
    colour: orange
    at: [0.5, 0.5]
  - shape: cross
    size: 0.23
    colour: orange
    at: [0.78, 0.5]
answer: 2
