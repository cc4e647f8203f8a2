format: matrix-item/2
description: The first figure turns clockwise by 45 degrees for each dot in the second cell.
tags: {kind: unusual}
matrix:
- - {shape: arrow, size: 0.6, orientation: 0, mirrored: false, shading: grey}
  - - shape: circle
      size: 0.12
      shading: black
      at: [0.41, 0.5]
    - shape: circle
      size: 0.12
      shading: black
      at: [0.59, 0.5]
  - {shape: arrow, size: 0.6, orientation: 90, mirrored: false, shading: grey}
- - {shape: house, size: 0.6, orientation: 90, mirrored: false, shading: grey}
  - - shape: circle
      size: 0.12
      shading: black
      at: [0.5, 0.5]
  - {shape: house, size: 0.6, orientation: 135, mirrored: false, shading: grey}
- - {shape: drop, size: 0.6, orientation: 90, mirrored: false, shading: grey}
  - - shape: circle
      size: 0.12
      shading: black
      at: [0.32, 0.5]
    - shape: circle
      size: 0.12
      shading: black
      at: [0.5, 0.5]
    - shape: circle
      size: 0.12
      shading: black
      at: [0.68, 0.5]
  - '?'
options:
- {shape: drop, size: 0.6, orientation: 45, mirrored: false, shading: grey}
- {shape: drop, size: 0.6, orientation: 270, mirrored: false, shading: grey}
- {shape: drop, size: 0.6, orientation: 315, mirrored: false, shading: grey}
- {shape: drop, size: 0.6, orientation: 90, mirrored: false, shading: grey}
- {shape: drop, size: 0.6, orientation: 225, mirrored: false, shading: grey}
- {shape: drop, size: 0.6, orientation: 135, mirrored: false, shading: grey}
- {shape: drop, size: 0.6, orientation: 180, mirrored: false, shading: grey}
- {shape: drop, size: 0.6, orientation: 0, mirrored: false, shading: grey}
answer: 5
