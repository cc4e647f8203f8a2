format: matrix-item/2
description: The first figure is reflected in the dashed line of the middle cell.
tags: {kind: unusual}
matrix:
- - - {shape: flag, size: 0.65, orientation: 0, mirrored: false, shading: grey}
  - - ends:
      - [0.5, 0.1]
      - [0.5, 0.9]
      line: dashed
  - - {shape: flag, size: 0.65, orientation: 0, mirrored: true, shading: grey}
- - - {shape: ell, size: 0.65, orientation: 0, mirrored: false, shading: grey}
  - - ends:
      - [0.1, 0.5]
      - [0.9, 0.5]
      line: dashed
  - - {shape: ell, size: 0.65, orientation: 180, mirrored: true, shading: grey}
- - - {shape: flag, size: 0.65, orientation: 90, mirrored: false, shading: grey}
  - - ends:
      - [0.5, 0.1]
      - [0.5, 0.9]
      line: dashed
  - '?'
options:
- - {shape: flag, size: 0.65, orientation: 0, mirrored: true, shading: grey}
- - {shape: flag, size: 0.65, orientation: 180, mirrored: true, shading: grey}
- - {shape: flag, size: 0.65, orientation: 90, mirrored: false, shading: grey}
- - {shape: flag, size: 0.65, orientation: 180, mirrored: false, shading: grey}
- - {shape: flag, size: 0.65, orientation: 270, mirrored: true, shading: grey}
- - {shape: flag, size: 0.65, orientation: 270, mirrored: false, shading: grey}
- - {shape: flag, size: 0.65, orientation: 0, mirrored: false, shading: grey}
- - {shape: flag, size: 0.65, orientation: 90, mirrored: true, shading: grey}
answer: 5
