format: matrix-item/2
description: The first figure is reflected in the dashed line of the second cell.
tags: {kind: unusual}
matrix:
- - {shape: flag, size: 0.6, orientation: 0, mirrored: false, colour: sky}
  - ends:
    - [0.5, 0.08]
    - [0.5, 0.92]
    line: dashed
  - {shape: flag, size: 0.6, orientation: 0, mirrored: true, colour: sky}
- - {shape: ell, size: 0.6, orientation: 0, mirrored: false, colour: sky}
  - ends:
    - [0.92, 0.5]
    - [0.08, 0.5]
    line: dashed
  - {shape: ell, size: 0.6, orientation: 180, mirrored: true, colour: sky}
- - {shape: flag, size: 0.6, orientation: 90, mirrored: false, colour: sky}
  - ends:
    - [0.92, 0.5]
    - [0.08, 0.5]
    line: dashed
  - '?'
options:
- {shape: flag, size: 0.6, orientation: 90, mirrored: false, colour: sky}
- {shape: flag, size: 0.6, orientation: 270, mirrored: true, colour: sky}
- {shape: flag, size: 0.6, orientation: 0, mirrored: true, colour: sky}
- {shape: flag, size: 0.6, orientation: 90, mirrored: true, colour: sky}
- {shape: flag, size: 0.6, orientation: 180, mirrored: true, colour: sky}
- {shape: flag, size: 0.6, orientation: 0, mirrored: false, colour: sky}
- {shape: flag, size: 0.6, orientation: 180, mirrored: false, colour: sky}
- {shape: flag, size: 0.6, orientation: 270, mirrored: false, colour: sky}
answer: 4
