format: matrix-item/2
description: >-
  Wherever the two stand, the arrow points at the dot.
source: Written by a language model that had not seen the rules that ravenspec knows.
tags: {kind: unusual}
matrix:
  - - [{shape: arrow, size: 0.3, shading: light, at: [0.2, 0.2], orientation: 90}, {shape: dot, at: [0.8, 0.2]}]
    - [{shape: arrow, size: 0.3, shading: light, at: [0.7, 0.7], orientation: 315}, {shape: dot, at: [0.3, 0.3]}]
    - [{shape: arrow, size: 0.3, shading: light, at: [0.5, 0.8], orientation: 0}, {shape: dot, at: [0.5, 0.2]}]
  - - [{shape: arrow, size: 0.3, shading: light, at: [0.8, 0.2], orientation: 225}, {shape: dot, at: [0.2, 0.8]}]
    - [{shape: arrow, size: 0.3, shading: light, at: [0.3, 0.3], orientation: 180}, {shape: dot, at: [0.3, 0.8]}]
    - [{shape: arrow, size: 0.3, shading: light, at: [0.2, 0.7], orientation: 45}, {shape: dot, at: [0.7, 0.2]}]
  - - [{shape: arrow, size: 0.3, shading: light, at: [0.8, 0.6], orientation: 270}, {shape: dot, at: [0.2, 0.6]}]
    - [{shape: arrow, size: 0.3, shading: light, at: [0.3, 0.2], orientation: 135}, {shape: dot, at: [0.8, 0.7]}]
    - "?"
options:
  - [{shape: arrow, size: 0.3, shading: light, at: [0.7, 0.3], orientation: 180}, {shape: dot, at: [0.2, 0.3]}]
  - [{shape: arrow, size: 0.3, shading: light, at: [0.2, 0.5], orientation: 180}, {shape: dot, at: [0.8, 0.5]}]
  - [{shape: arrow, size: 0.3, shading: light, at: [0.7, 0.3], orientation: 180}, {shape: dot, at: [0.7, 0.8]}]
  - [{shape: arrow, size: 0.3, shading: light, at: [0.7, 0.3], orientation: 0}, {shape: dot, at: [0.7, 0.8]}]
  - [{shape: arrow, size: 0.3, shading: light, at: [0.3, 0.7], orientation: 225}, {shape: dot, at: [0.8, 0.2]}]
  - [{shape: arrow, size: 0.3, shading: light, at: [0.2, 0.5], orientation: 45}, {shape: dot, at: [0.8, 0.5]}]
answer: 3
