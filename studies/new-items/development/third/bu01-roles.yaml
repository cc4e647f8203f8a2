format: matrix-item/2
description: The third cell puts the first's outer shape inside the second's inner shape.
tags: {kind: unusual}
matrix:
- - - {shape: circle, size: 0.85, shading: white}
    - {shape: cross, size: 0.28, shading: black}
  - - {shape: pentagon, size: 0.85, shading: white}
    - {shape: square, size: 0.28, shading: black}
  - - {shape: square, size: 0.85, shading: white}
    - {shape: circle, size: 0.28, shading: black}
- - - {shape: square, size: 0.85, shading: white}
    - {shape: star, size: 0.28, shading: black}
  - - {shape: circle, size: 0.85, shading: white}
    - {shape: hexagon, size: 0.28, shading: black}
  - - {shape: hexagon, size: 0.85, shading: white}
    - {shape: square, size: 0.28, shading: black}
- - - {shape: hexagon, size: 0.85, shading: white}
    - {shape: circle, size: 0.28, shading: black}
  - - {shape: square, size: 0.85, shading: white}
    - {shape: pentagon, size: 0.28, shading: black}
  - '?'
options:
- - {shape: pentagon, size: 0.85, shading: white}
  - {shape: hexagon, size: 0.28, shading: black}
- - {shape: circle, size: 0.85, shading: white}
  - {shape: hexagon, size: 0.28, shading: black}
- - {shape: square, size: 0.85, shading: white}
  - {shape: hexagon, size: 0.28, shading: black}
- - {shape: pentagon, size: 0.85, shading: white}
  - {shape: circle, size: 0.28, shading: black}
- - {shape: square, size: 0.85, shading: white}
  - {shape: circle, size: 0.28, shading: black}
- - {shape: circle, size: 0.85, shading: white}
  - {shape: circle, size: 0.28, shading: black}
answer: 1
