format: matrix-item/2
description: The figure moves one corner clockwise along rows, keeping its shape.
tags: {kind: classic}
matrix:
- - - {shape: star, size: 0.26, shading: black, at: top-left}
  - - {shape: star, size: 0.26, shading: black, at: top-right}
  - - {shape: star, size: 0.26, shading: black, at: bottom-right}
- - - {shape: heart, size: 0.26, shading: black, at: bottom-right}
  - - {shape: heart, size: 0.26, shading: black, at: bottom-left}
  - - {shape: heart, size: 0.26, shading: black, at: top-left}
- - - {shape: square, size: 0.26, shading: black, at: top-right}
  - - {shape: square, size: 0.26, shading: black, at: bottom-right}
  - '?'
options:
- - {shape: heart, size: 0.26, shading: black, at: bottom-left}
- - {shape: heart, size: 0.26, shading: black, at: top-right}
- - {shape: square, size: 0.26, shading: black, at: bottom-left}
- - {shape: square, size: 0.26, shading: black, at: top-left}
- - {shape: heart, size: 0.26, shading: black, at: top-left}
- - {shape: heart, size: 0.26, shading: black, at: bottom-right}
- - {shape: square, size: 0.26, shading: black, at: bottom-right}
- - {shape: square, size: 0.26, shading: black, at: top-right}
answer: 3
