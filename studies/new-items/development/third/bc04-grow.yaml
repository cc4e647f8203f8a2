format: matrix-item/2
description: Size grows along rows, shapes are distributed and shade is constant in rows.
tags: {kind: classic}
matrix:
- - - {shape: circle, size: 0.3, shading: black}
  - - {shape: pentagon, size: 0.52, shading: black}
  - - {shape: cross, size: 0.8, shading: black}
- - - {shape: cross, size: 0.3, shading: white}
  - - {shape: circle, size: 0.52, shading: white}
  - - {shape: pentagon, size: 0.8, shading: white}
- - - {shape: pentagon, size: 0.3, shading: grey}
  - - {shape: cross, size: 0.52, shading: grey}
  - '?'
options:
- - {shape: circle, size: 0.8, shading: white}
- - {shape: pentagon, size: 0.8, shading: white}
- - {shape: circle, size: 0.8, shading: grey}
- - {shape: pentagon, size: 0.8, shading: grey}
- - {shape: circle, size: 0.52, shading: white}
- - {shape: pentagon, size: 0.52, shading: white}
- - {shape: circle, size: 0.52, shading: grey}
- - {shape: pentagon, size: 0.52, shading: grey}
answer: 3
