format: matrix-item/2
description: The small inner shape becomes the next outer shape, whose shade alternates.
tags: {kind: unusual}
series:
- - {shape: circle, size: 0.85, shading: white}
  - {shape: square, size: 0.28, shading: black}
- - {shape: square, size: 0.85, shading: grey}
  - {shape: pentagon, size: 0.28, shading: black}
- - {shape: pentagon, size: 0.85, shading: white}
  - {shape: diamond, size: 0.28, shading: black}
- - {shape: diamond, size: 0.85, shading: grey}
  - {shape: circle, size: 0.28, shading: black}
- - {shape: circle, size: 0.85, shading: white}
  - {shape: hexagon, size: 0.28, shading: black}
- '?'
options:
- - {shape: hexagon, size: 0.85, shading: grey}
  - {shape: star, size: 0.28, shading: black}
- - {shape: pentagon, size: 0.85, shading: white}
  - {shape: star, size: 0.28, shading: black}
- - {shape: square, size: 0.85, shading: white}
  - {shape: star, size: 0.28, shading: black}
- - {shape: circle, size: 0.85, shading: grey}
  - {shape: star, size: 0.28, shading: black}
- - {shape: circle, size: 0.85, shading: white}
  - {shape: star, size: 0.28, shading: black}
- - {shape: square, size: 0.85, shading: grey}
  - {shape: star, size: 0.28, shading: black}
- - {shape: hexagon, size: 0.85, shading: white}
  - {shape: star, size: 0.28, shading: black}
- - {shape: pentagon, size: 0.85, shading: grey}
  - {shape: star, size: 0.28, shading: black}
answer: 1
