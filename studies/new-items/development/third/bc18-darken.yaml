format: matrix-item/2
description: The shade darkens along rows and shapes are distributed.
tags: {kind: classic}
matrix:
- - - {shape: hourglass, size: 0.7, shading: white}
  - - {shape: crescent, size: 0.7, shading: grey}
  - - {shape: house, size: 0.7, shading: black}
- - - {shape: house, size: 0.7, shading: white}
  - - {shape: hourglass, size: 0.7, shading: grey}
  - - {shape: crescent, size: 0.7, shading: black}
- - - {shape: crescent, size: 0.7, shading: white}
  - - {shape: house, size: 0.7, shading: grey}
  - '?'
options:
- - {shape: house, size: 0.7, shading: black}
- - {shape: crescent, size: 0.7, shading: black}
- - {shape: hourglass, size: 0.7, shading: black}
- - {shape: house, size: 0.7, shading: grey}
- - {shape: hourglass, size: 0.7, shading: grey}
- - {shape: crescent, size: 0.7, shading: grey}
answer: 3
