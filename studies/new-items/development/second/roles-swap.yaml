format: matrix-item/2
description: The third figure has the inner shape of the first outside, and the outer shape of the second inside.
tags: {kind: unusual}
matrix:
- - - {shape: circle, size: 0.85, shading: white}
    - {shape: square, size: 0.28, shading: grey}
  - - {shape: hexagon, size: 0.85, shading: white}
    - {shape: star, size: 0.28, shading: grey}
  - - {shape: square, size: 0.85, shading: white}
    - {shape: hexagon, size: 0.28, shading: grey}
- - - {shape: pentagon, size: 0.85, shading: white}
    - {shape: circle, size: 0.28, shading: grey}
  - - {shape: diamond, size: 0.85, shading: white}
    - {shape: cross, size: 0.28, shading: grey}
  - - {shape: circle, size: 0.85, shading: white}
    - {shape: diamond, size: 0.28, shading: grey}
- - - {shape: square, size: 0.85, shading: white}
    - {shape: hexagon, size: 0.28, shading: grey}
  - - {shape: circle, size: 0.85, shading: white}
    - {shape: heart, size: 0.28, shading: grey}
  - '?'
options:
- - {shape: circle, size: 0.85, shading: white}
  - {shape: heart, size: 0.28, shading: grey}
- - {shape: square, size: 0.85, shading: white}
  - {shape: circle, size: 0.28, shading: grey}
- - {shape: circle, size: 0.85, shading: white}
  - {shape: circle, size: 0.28, shading: grey}
- - {shape: square, size: 0.85, shading: white}
  - {shape: heart, size: 0.28, shading: grey}
- - {shape: hexagon, size: 0.85, shading: white}
  - {shape: circle, size: 0.28, shading: grey}
- - {shape: hexagon, size: 0.85, shading: white}
  - {shape: heart, size: 0.28, shading: grey}
answer: 5
