format: matrix-item/2
description: The matrix is symmetrical about both its middle lines.
tags: {kind: unusual}
matrix:
- - - {shape: flag, size: 0.65, orientation: 30, mirrored: false, shading: black}
  - - {shape: flag, size: 0.65, orientation: 330, mirrored: true, shading: black}
- - - {shape: flag, size: 0.65, orientation: 150, mirrored: true, shading: black}
  - '?'
options:
- - {shape: flag, size: 0.65, orientation: 330, mirrored: true, shading: black}
- - {shape: flag, size: 0.65, orientation: 210, mirrored: true, shading: black}
- - {shape: flag, size: 0.65, orientation: 150, mirrored: true, shading: black}
- - {shape: flag, size: 0.65, orientation: 30, mirrored: false, shading: black}
- - {shape: flag, size: 0.65, orientation: 330, mirrored: false, shading: black}
- - {shape: flag, size: 0.65, orientation: 210, mirrored: false, shading: black}
- - {shape: flag, size: 0.65, orientation: 30, mirrored: true, shading: black}
- - {shape: flag, size: 0.65, orientation: 150, mirrored: false, shading: black}
answer: 6
