format: matrix-item/2
description: The third figure is grey, with the shape of the black figure and the size of the white one.
tags: {kind: unusual}
matrix:
- - - {shape: equilateral, size: 0.35, shading: black}
  - - {shape: circle, size: 0.85, shading: white}
  - - {shape: equilateral, size: 0.85, shading: grey}
- - - {shape: square, size: 0.6, shading: white}
  - - {shape: heart, size: 0.85, shading: black}
  - - {shape: heart, size: 0.6, shading: grey}
- - - {shape: star, size: 0.35, shading: white}
  - - {shape: diamond, size: 0.85, shading: black}
  - '?'
options:
- - {shape: diamond, size: 0.85, shading: grey}
- - {shape: star, size: 0.85, shading: grey}
- - {shape: star, size: 0.6, shading: grey}
- - {shape: diamond, size: 0.6, shading: grey}
- - {shape: diamond, size: 0.35, shading: grey}
- - {shape: star, size: 0.35, shading: grey}
answer: 5
