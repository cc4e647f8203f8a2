format: matrix-item/2
description: The arrow turns a quarter forward, then an eighth back, by turns; every third one is black.
tags: {kind: unusual}
series:
- - {shape: arrow, size: 0.7, orientation: 0, shading: black}
- - {shape: arrow, size: 0.7, orientation: 90, shading: white}
- - {shape: arrow, size: 0.7, orientation: 45, shading: white}
- - {shape: arrow, size: 0.7, orientation: 135, shading: black}
- - {shape: arrow, size: 0.7, orientation: 90, shading: white}
- - {shape: arrow, size: 0.7, orientation: 180, shading: white}
- '?'
options:
- - {shape: arrow, size: 0.7, orientation: 135, shading: black}
- - {shape: arrow, size: 0.7, orientation: 225, shading: white}
- - {shape: arrow, size: 0.7, orientation: 270, shading: white}
- - {shape: arrow, size: 0.7, orientation: 180, shading: white}
- - {shape: arrow, size: 0.7, orientation: 225, shading: black}
- - {shape: arrow, size: 0.7, orientation: 180, shading: black}
- - {shape: arrow, size: 0.7, orientation: 135, shading: white}
- - {shape: arrow, size: 0.7, orientation: 270, shading: black}
answer: 1
