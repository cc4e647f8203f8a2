format: matrix-item/2
description: The inner and outer shapes change places, but the shades stay where they are.
tags: {kind: unusual}
analogy:
- - {shape: circle, size: 0.85, shading: white}
  - {shape: square, size: 0.3, shading: black}
- - {shape: square, size: 0.85, shading: white}
  - {shape: circle, size: 0.3, shading: black}
- - {shape: hexagon, size: 0.85, shading: black}
  - {shape: heart, size: 0.3, shading: white}
- '?'
options:
- - {shape: hexagon, size: 0.85, shading: white}
  - {shape: circle, size: 0.3, shading: black}
- - {shape: heart, size: 0.85, shading: black}
  - {shape: circle, size: 0.3, shading: white}
- - {shape: heart, size: 0.85, shading: black}
  - {shape: hexagon, size: 0.3, shading: white}
- - {shape: heart, size: 0.85, shading: white}
  - {shape: circle, size: 0.3, shading: black}
- - {shape: hexagon, size: 0.85, shading: black}
  - {shape: circle, size: 0.3, shading: white}
- - {shape: hexagon, size: 0.85, shading: white}
  - {shape: hexagon, size: 0.3, shading: black}
- - {shape: hexagon, size: 0.85, shading: black}
  - {shape: hexagon, size: 0.3, shading: white}
- - {shape: heart, size: 0.85, shading: white}
  - {shape: hexagon, size: 0.3, shading: black}
answer: 3
