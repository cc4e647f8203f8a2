format: matrix-item/2
description: Down each column the second figure is the mirror image of the first, and the third is the second turned upside down.
tags: {kind: unusual}
matrix:
- - - {shape: flag, size: 0.65, orientation: 0, mirrored: false, shading: black}
  - - {shape: ell, size: 0.65, orientation: 0, mirrored: false, shading: black}
  - - {shape: flag, size: 0.65, orientation: 90, mirrored: false, shading: black}
- - - {shape: flag, size: 0.65, orientation: 0, mirrored: true, shading: black}
  - - {shape: ell, size: 0.65, orientation: 0, mirrored: true, shading: black}
  - - {shape: flag, size: 0.65, orientation: 270, mirrored: true, shading: black}
- - - {shape: flag, size: 0.65, orientation: 180, mirrored: true, shading: black}
  - - {shape: ell, size: 0.65, orientation: 180, mirrored: true, shading: black}
  - '?'
options:
- - {shape: flag, size: 0.65, orientation: 270, mirrored: true, shading: black}
- - {shape: flag, size: 0.65, orientation: 90, mirrored: true, shading: black}
- - {shape: flag, size: 0.65, orientation: 180, mirrored: false, shading: black}
- - {shape: flag, size: 0.65, orientation: 0, mirrored: false, shading: black}
- - {shape: flag, size: 0.65, orientation: 90, mirrored: false, shading: black}
- - {shape: flag, size: 0.65, orientation: 0, mirrored: true, shading: black}
- - {shape: flag, size: 0.65, orientation: 270, mirrored: false, shading: black}
- - {shape: flag, size: 0.65, orientation: 180, mirrored: true, shading: black}
answer: 2
