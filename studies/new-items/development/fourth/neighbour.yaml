format: matrix-item/2
description: The third cell shows the shape of the first cell that lies nearest to the red dot's place.
tags: {kind: unusual}
matrix:
- - - shape: circle
      size: 0.22
      shading: grey
      at: [0.2, 0.2]
    - shape: square
      size: 0.22
      shading: grey
      at: [0.75, 0.25]
    - shape: equilateral
      size: 0.22
      shading: grey
      at: [0.3, 0.75]
    - shape: heart
      size: 0.22
      shading: grey
      at: [0.8, 0.8]
  - shape: circle
    size: 0.09
    colour: red
    at: [0.87, 0.42]
  - {shape: square, size: 0.55, shading: grey}
- - - shape: star
      size: 0.22
      shading: grey
      at: [0.5, 0.18]
    - shape: diamond
      size: 0.22
      shading: grey
      at: [0.2, 0.5]
    - shape: cross
      size: 0.22
      shading: grey
      at: [0.8, 0.45]
    - shape: circle
      size: 0.22
      shading: grey
      at: [0.55, 0.82]
  - shape: circle
    size: 0.09
    colour: red
    at: [0.35, 0.88]
  - {shape: circle, size: 0.55, shading: grey}
- - - shape: equilateral
      size: 0.22
      shading: grey
      at: [0.25, 0.3]
    - shape: heart
      size: 0.22
      shading: grey
      at: [0.78, 0.18]
    - shape: star
      size: 0.22
      shading: grey
      at: [0.2, 0.82]
    - shape: cross
      size: 0.22
      shading: grey
      at: [0.72, 0.68]
  - shape: circle
    size: 0.09
    colour: red
    at: [0.1, 0.14]
  - '?'
options:
- {shape: square, size: 0.55, shading: grey}
- {shape: cross, size: 0.55, shading: grey}
- {shape: circle, size: 0.55, shading: grey}
- {shape: heart, size: 0.55, shading: grey}
- {shape: equilateral, size: 0.55, shading: grey}
- {shape: star, size: 0.55, shading: grey}
answer: 5
