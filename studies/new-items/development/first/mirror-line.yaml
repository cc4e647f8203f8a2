format: matrix-item/2
description: >-
  The third figure is the first reflected in the dashed line of the second cell.
source: Written by a language model that had not seen the rules that ravenspec knows.
tags: {kind: unusual}
matrix:
  - - {shape: flag, orientation: 0, mirrored: false, shading: grey, size: 0.6}
    - {shape: line, line: dashed, orientation: 0}
    - {shape: flag, orientation: 0, mirrored: true, shading: grey, size: 0.6}
  - - {shape: ell, orientation: 0, mirrored: false, shading: grey, size: 0.6}
    - {shape: line, line: dashed, orientation: 90}
    - {shape: ell, orientation: 180, mirrored: true, shading: grey, size: 0.6}
  - - {shape: flag, orientation: 90, mirrored: false, shading: grey, size: 0.6}
    - {shape: line, line: dashed, orientation: 90}
    - "?"
options:
  - {shape: flag, orientation: 90, mirrored: true, shading: grey, size: 0.6}
  - {shape: flag, orientation: 270, mirrored: true, shading: grey, size: 0.6}
  - {shape: flag, orientation: 270, mirrored: false, shading: grey, size: 0.6}
  - {shape: flag, orientation: 0, mirrored: false, shading: grey, size: 0.6}
  - {shape: flag, orientation: 90, mirrored: false, shading: grey, size: 0.6}
  - {shape: flag, orientation: 0, mirrored: true, shading: grey, size: 0.6}
  - {shape: flag, orientation: 180, mirrored: true, shading: grey, size: 0.6}
  - {shape: flag, orientation: 180, mirrored: false, shading: grey, size: 0.6}
answer: 1
