format: matrix-item/2
description: The flag turns a quarter clockwise along rows and shades are distributed.
tags: {kind: classic}
matrix:
- - - {shape: flag, size: 0.65, shading: grey, orientation: 0}
  - - {shape: flag, size: 0.65, shading: white, orientation: 90}
  - - {shape: flag, size: 0.65, shading: black, orientation: 180}
- - - {shape: flag, size: 0.65, shading: black, orientation: 90}
  - - {shape: flag, size: 0.65, shading: grey, orientation: 180}
  - - {shape: flag, size: 0.65, shading: white, orientation: 270}
- - - {shape: flag, size: 0.65, shading: white, orientation: 180}
  - - {shape: flag, size: 0.65, shading: black, orientation: 270}
  - '?'
options:
- - {shape: flag, size: 0.65, shading: grey, orientation: 180}
- - {shape: flag, size: 0.65, shading: black, orientation: 270}
- - {shape: flag, size: 0.65, shading: grey, orientation: 0}
- - {shape: flag, size: 0.65, shading: grey, orientation: 90}
- - {shape: flag, size: 0.65, shading: black, orientation: 90}
- - {shape: flag, size: 0.65, shading: grey, orientation: 270}
- - {shape: flag, size: 0.65, shading: black, orientation: 180}
- - {shape: flag, size: 0.65, shading: black, orientation: 0}
answer: 3
