format: matrix-item/2
description: The inner shape of each cell becomes the outer shape of the next.
tags: {kind: unusual}
series:
- - {shape: circle, size: 0.8, shading: white}
  - {shape: square, size: 0.3, shading: dark}
- - {shape: square, size: 0.8, shading: white}
  - {shape: pentagon, size: 0.3, shading: dark}
- - {shape: pentagon, size: 0.8, shading: white}
  - {shape: heart, size: 0.3, shading: dark}
- '?'
- - {shape: hexagon, size: 0.8, shading: white}
  - {shape: diamond, size: 0.3, shading: dark}
- - {shape: diamond, size: 0.8, shading: white}
  - {shape: circle, size: 0.3, shading: dark}
options:
- - {shape: heart, size: 0.8, shading: white}
  - {shape: diamond, size: 0.3, shading: dark}
- - {shape: hexagon, size: 0.8, shading: white}
  - {shape: diamond, size: 0.3, shading: dark}
- - {shape: heart, size: 0.8, shading: white}
  - {shape: hexagon, size: 0.3, shading: dark}
- - {shape: hexagon, size: 0.8, shading: white}
  - {shape: hexagon, size: 0.3, shading: dark}
- - {shape: pentagon, size: 0.8, shading: white}
  - {shape: hexagon, size: 0.3, shading: dark}
- - {shape: pentagon, size: 0.8, shading: white}
  - {shape: diamond, size: 0.3, shading: dark}
answer: 3
