format: matrix-item/2
description: The odd shape of the first cell encloses the odd shape of the second.
tags: {kind: unusual}
matrix:
- - - shape: equilateral
      size: 0.3
      shading: white
      at: [0.28, 0.28]
    - shape: equilateral
      size: 0.3
      shading: white
      at: [0.72, 0.28]
    - shape: circle
      size: 0.3
      shading: white
      at: [0.28, 0.72]
    - shape: equilateral
      size: 0.3
      shading: white
      at: [0.72, 0.72]
  - - shape: heart
      size: 0.3
      shading: grey
      at: [0.28, 0.28]
    - shape: star
      size: 0.3
      shading: grey
      at: [0.72, 0.28]
    - shape: star
      size: 0.3
      shading: grey
      at: [0.28, 0.72]
    - shape: star
      size: 0.3
      shading: grey
      at: [0.72, 0.72]
  - - {shape: circle, size: 0.85, shading: white}
    - {shape: heart, size: 0.28, shading: grey}
- - - shape: square
      size: 0.3
      shading: white
      at: [0.28, 0.28]
    - shape: circle
      size: 0.3
      shading: white
      at: [0.72, 0.28]
    - shape: circle
      size: 0.3
      shading: white
      at: [0.28, 0.72]
    - shape: circle
      size: 0.3
      shading: white
      at: [0.72, 0.72]
  - - shape: diamond
      size: 0.3
      shading: grey
      at: [0.28, 0.28]
    - shape: diamond
      size: 0.3
      shading: grey
      at: [0.72, 0.28]
    - shape: equilateral
      size: 0.3
      shading: grey
      at: [0.28, 0.72]
    - shape: diamond
      size: 0.3
      shading: grey
      at: [0.72, 0.72]
  - - {shape: square, size: 0.85, shading: white}
    - {shape: equilateral, size: 0.28, shading: grey}
- - - shape: square
      size: 0.3
      shading: white
      at: [0.28, 0.28]
    - shape: square
      size: 0.3
      shading: white
      at: [0.72, 0.28]
    - shape: square
      size: 0.3
      shading: white
      at: [0.28, 0.72]
    - shape: hexagon
      size: 0.3
      shading: white
      at: [0.72, 0.72]
  - - shape: cross
      size: 0.3
      shading: grey
      at: [0.28, 0.28]
    - shape: star
      size: 0.3
      shading: grey
      at: [0.72, 0.28]
    - shape: cross
      size: 0.3
      shading: grey
      at: [0.28, 0.72]
    - shape: cross
      size: 0.3
      shading: grey
      at: [0.72, 0.72]
  - '?'
options:
- - {shape: square, size: 0.85, shading: white}
  - {shape: cross, size: 0.28, shading: grey}
- - {shape: circle, size: 0.85, shading: white}
  - {shape: cross, size: 0.28, shading: grey}
- - {shape: square, size: 0.85, shading: white}
  - {shape: star, size: 0.28, shading: grey}
- - {shape: hexagon, size: 0.85, shading: white}
  - {shape: star, size: 0.28, shading: grey}
- - {shape: hexagon, size: 0.85, shading: white}
  - {shape: cross, size: 0.28, shading: grey}
- - {shape: circle, size: 0.85, shading: white}
  - {shape: star, size: 0.28, shading: grey}
answer: 4
