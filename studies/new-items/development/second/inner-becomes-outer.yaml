format: matrix-item/2
description: The inner shape becomes the next outer shape, and each row closes into a loop.
tags: {kind: unusual}
matrix:
- - - {shape: circle, size: 0.85, shading: white}
    - {shape: square, size: 0.28, shading: grey}
  - - {shape: square, size: 0.85, shading: white}
    - {shape: hexagon, size: 0.28, shading: grey}
  - - {shape: hexagon, size: 0.85, shading: white}
    - {shape: circle, size: 0.28, shading: grey}
- - - {shape: pentagon, size: 0.85, shading: white}
    - {shape: diamond, size: 0.28, shading: grey}
  - - {shape: diamond, size: 0.85, shading: white}
    - {shape: circle, size: 0.28, shading: grey}
  - - {shape: circle, size: 0.85, shading: white}
    - {shape: pentagon, size: 0.28, shading: grey}
- - - {shape: square, size: 0.85, shading: white}
    - {shape: heart, size: 0.28, shading: grey}
  - - {shape: heart, size: 0.85, shading: white}
    - {shape: hexagon, size: 0.28, shading: grey}
  - '?'
options:
- - {shape: hexagon, size: 0.85, shading: white}
  - {shape: heart, size: 0.28, shading: grey}
- - {shape: heart, size: 0.85, shading: white}
  - {shape: square, size: 0.28, shading: grey}
- - {shape: hexagon, size: 0.85, shading: white}
  - {shape: pentagon, size: 0.28, shading: grey}
- - {shape: hexagon, size: 0.85, shading: white}
  - {shape: square, size: 0.28, shading: grey}
- - {shape: heart, size: 0.85, shading: white}
  - {shape: heart, size: 0.28, shading: grey}
- - {shape: heart, size: 0.85, shading: white}
  - {shape: pentagon, size: 0.28, shading: grey}
- - {shape: hexagon, size: 0.85, shading: white}
  - {shape: circle, size: 0.28, shading: grey}
- - {shape: heart, size: 0.85, shading: white}
  - {shape: circle, size: 0.28, shading: grey}
answer: 4
