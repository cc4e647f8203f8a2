format: matrix-item/2
description: 'The arrow in each of the first two cells picks a shape: the first goes outside and the second inside.'
tags: {kind: unusual}
matrix:
- - - {shape: arrow, size: 0.28, orientation: 0, shading: black}
    - shape: circle
      size: 0.22
      shading: white
      at: [0.5, 0.15]
    - shape: square
      size: 0.22
      shading: white
      at: [0.85, 0.5]
    - shape: equilateral
      size: 0.22
      shading: white
      at: [0.5, 0.85]
    - shape: heart
      size: 0.22
      shading: white
      at: [0.15, 0.5]
  - - {shape: arrow, size: 0.28, orientation: 90, shading: black}
    - shape: diamond
      size: 0.22
      shading: white
      at: [0.5, 0.15]
    - shape: star
      size: 0.22
      shading: white
      at: [0.85, 0.5]
    - shape: cross
      size: 0.22
      shading: white
      at: [0.5, 0.85]
    - shape: square
      size: 0.22
      shading: white
      at: [0.15, 0.5]
  - - {shape: circle, size: 0.85, shading: white}
    - {shape: star, size: 0.28, shading: grey}
- - - {shape: arrow, size: 0.28, orientation: 180, shading: black}
    - shape: equilateral
      size: 0.22
      shading: white
      at: [0.5, 0.15]
    - shape: heart
      size: 0.22
      shading: white
      at: [0.85, 0.5]
    - shape: square
      size: 0.22
      shading: white
      at: [0.5, 0.85]
    - shape: circle
      size: 0.22
      shading: white
      at: [0.15, 0.5]
  - - {shape: arrow, size: 0.28, orientation: 270, shading: black}
    - shape: circle
      size: 0.22
      shading: white
      at: [0.5, 0.15]
    - shape: hexagon
      size: 0.22
      shading: white
      at: [0.85, 0.5]
    - shape: diamond
      size: 0.22
      shading: white
      at: [0.5, 0.85]
    - shape: heart
      size: 0.22
      shading: white
      at: [0.15, 0.5]
  - - {shape: square, size: 0.85, shading: white}
    - {shape: heart, size: 0.28, shading: grey}
- - - {shape: arrow, size: 0.28, orientation: 90, shading: black}
    - shape: circle
      size: 0.22
      shading: white
      at: [0.5, 0.15]
    - shape: hexagon
      size: 0.22
      shading: white
      at: [0.85, 0.5]
    - shape: square
      size: 0.22
      shading: white
      at: [0.5, 0.85]
    - shape: equilateral
      size: 0.22
      shading: white
      at: [0.15, 0.5]
  - - {shape: arrow, size: 0.28, orientation: 180, shading: black}
    - shape: star
      size: 0.22
      shading: white
      at: [0.5, 0.15]
    - shape: circle
      size: 0.22
      shading: white
      at: [0.85, 0.5]
    - shape: cross
      size: 0.22
      shading: white
      at: [0.5, 0.85]
    - shape: heart
      size: 0.22
      shading: white
      at: [0.15, 0.5]
  - '?'
options:
- - {shape: hexagon, size: 0.85, shading: white}
  - {shape: star, size: 0.28, shading: grey}
- - {shape: hexagon, size: 0.85, shading: white}
  - {shape: cross, size: 0.28, shading: grey}
- - {shape: hexagon, size: 0.85, shading: white}
  - {shape: heart, size: 0.28, shading: grey}
- - {shape: circle, size: 0.85, shading: white}
  - {shape: cross, size: 0.28, shading: grey}
- - {shape: circle, size: 0.85, shading: white}
  - {shape: heart, size: 0.28, shading: grey}
- - {shape: circle, size: 0.85, shading: white}
  - {shape: star, size: 0.28, shading: grey}
answer: 2
