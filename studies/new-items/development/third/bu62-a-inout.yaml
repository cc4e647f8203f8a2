format: matrix-item/2
description: Inner and outer shapes change places while the shades stay where they were.
tags: {kind: unusual}
analogy:
- - {shape: circle, size: 0.85, shading: grey}
  - {shape: square, size: 0.28, shading: white}
- - {shape: square, size: 0.85, shading: grey}
  - {shape: circle, size: 0.28, shading: white}
- - {shape: pentagon, size: 0.85, shading: white}
  - {shape: hexagon, size: 0.28, shading: black}
- '?'
options:
- - {shape: hexagon, size: 0.85, shading: grey}
  - {shape: hexagon, size: 0.28, shading: black}
- - {shape: pentagon, size: 0.85, shading: white}
  - {shape: hexagon, size: 0.28, shading: black}
- - {shape: hexagon, size: 0.85, shading: white}
  - {shape: hexagon, size: 0.28, shading: black}
- - {shape: hexagon, size: 0.85, shading: grey}
  - {shape: pentagon, size: 0.28, shading: black}
- - {shape: pentagon, size: 0.85, shading: white}
  - {shape: pentagon, size: 0.28, shading: black}
- - {shape: pentagon, size: 0.85, shading: grey}
  - {shape: hexagon, size: 0.28, shading: black}
- - {shape: pentagon, size: 0.85, shading: grey}
  - {shape: pentagon, size: 0.28, shading: black}
- - {shape: hexagon, size: 0.85, shading: white}
  - {shape: pentagon, size: 0.28, shading: black}
answer: 8
