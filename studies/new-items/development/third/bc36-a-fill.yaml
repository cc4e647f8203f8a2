format: matrix-item/2
description: The figure becomes small and black.
tags: {kind: classic}
analogy:
- - {shape: hexagon, size: 0.8, shading: white}
- - {shape: hexagon, size: 0.4, shading: black}
- - {shape: heart, size: 0.8, shading: white}
- '?'
options:
- - {shape: hexagon, size: 0.4, shading: black}
- - {shape: hexagon, size: 0.8, shading: black}
- - {shape: heart, size: 0.8, shading: white}
- - {shape: heart, size: 0.4, shading: black}
- - {shape: hexagon, size: 0.8, shading: white}
- - {shape: heart, size: 0.4, shading: white}
- - {shape: hexagon, size: 0.4, shading: white}
- - {shape: heart, size: 0.8, shading: black}
answer: 4
