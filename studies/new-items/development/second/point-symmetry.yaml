format: matrix-item/2
description: The whole matrix looks the same when turned half way round.
tags: {kind: unusual}
matrix:
- - - {shape: flag, size: 0.65, orientation: 90, mirrored: false, shading: grey}
  - - {shape: heart, size: 0.65, orientation: 0, mirrored: false, shading: grey}
  - - {shape: ell, size: 0.65, orientation: 0, mirrored: false, shading: grey}
- - - {shape: arrow, size: 0.65, orientation: 45, mirrored: false, shading: grey}
  - - {shape: circle, size: 0.65, orientation: 0, mirrored: false, shading: grey}
  - - {shape: arrow, size: 0.65, orientation: 225, mirrored: false, shading: grey}
- - - {shape: ell, size: 0.65, orientation: 180, mirrored: false, shading: grey}
  - - {shape: heart, size: 0.65, orientation: 180, mirrored: false, shading: grey}
  - '?'
options:
- - {shape: flag, size: 0.65, orientation: 0, mirrored: false, shading: grey}
- - {shape: flag, size: 0.65, orientation: 90, mirrored: true, shading: grey}
- - {shape: flag, size: 0.65, orientation: 0, mirrored: true, shading: grey}
- - {shape: flag, size: 0.65, orientation: 270, mirrored: true, shading: grey}
- - {shape: flag, size: 0.65, orientation: 180, mirrored: false, shading: grey}
- - {shape: flag, size: 0.65, orientation: 270, mirrored: false, shading: grey}
- - {shape: flag, size: 0.65, orientation: 180, mirrored: true, shading: grey}
- - {shape: flag, size: 0.65, orientation: 90, mirrored: false, shading: grey}
answer: 6
