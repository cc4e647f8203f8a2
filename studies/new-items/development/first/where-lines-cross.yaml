format: matrix-item/2
description: >-
  The dots mark where the lines of the first two cells would cross.
source: Written by a language model that had not seen the rules that ravenspec knows.
tags: {kind: unusual}
matrix:
  - - [{ends: [[0.25, 0.1], [0.25, 0.9]]}]
    - [{ends: [[0.1, 0.5], [0.9, 0.5]]}, {ends: [[0.1, 0.75], [0.9, 0.75]]}]
    - [{shape: dot, at: [0.25, 0.5]}, {shape: dot, at: [0.25, 0.75]}]
  - - [{ends: [[0.25, 0.1], [0.25, 0.9]]}, {ends: [[0.5, 0.1], [0.5, 0.9]]}, {ends: [[0.75, 0.1], [0.75, 0.9]]}]
    - [{ends: [[0.1, 0.25], [0.9, 0.25]]}]
    - [{shape: dot, at: [0.25, 0.25]}, {shape: dot, at: [0.5, 0.25]}, {shape: dot, at: [0.75, 0.25]}]
  - - [{ends: [[0.5, 0.1], [0.5, 0.9]]}, {ends: [[0.75, 0.1], [0.75, 0.9]]}]
    - [{ends: [[0.1, 0.25], [0.9, 0.25]]}, {ends: [[0.1, 0.75], [0.9, 0.75]]}]
    - "?"
options:
  - [{shape: dot, at: [0.25, 0.25]}, {shape: dot, at: [0.5, 0.25]}, {shape: dot, at: [0.25, 0.75]}, {shape: dot, at: [0.5, 0.75]}]
  - [{shape: dot, at: [0.5, 0.75]}, {shape: dot, at: [0.75, 0.75]}]
  - [{shape: dot, at: [0.5, 0.25]}, {shape: dot, at: [0.75, 0.25]}, {shape: dot, at: [0.5, 0.75]}, {shape: dot, at: [0.75, 0.75]}]
  - [{shape: dot, at: [0.25, 0.25]}, {shape: dot, at: [0.75, 0.25]}, {shape: dot, at: [0.25, 0.75]}, {shape: dot, at: [0.75, 0.75]}]
  - [{shape: dot, at: [0.25, 0.25]}, {shape: dot, at: [0.5, 0.25]}, {shape: dot, at: [0.75, 0.25]}, {shape: dot, at: [0.25, 0.75]}, {shape: dot, at: [0.5, 0.75]}, {shape: dot, at: [0.75, 0.75]}]
  - [{shape: dot, at: [0.5, 0.25]}, {shape: dot, at: [0.75, 0.25]}, {shape: dot, at: [0.5, 0.5]}, {shape: dot, at: [0.75, 0.5]}]
  - [{shape: dot, at: [0.25, 0.5]}, {shape: dot, at: [0.75, 0.5]}, {shape: dot, at: [0.25, 0.75]}, {shape: dot, at: [0.75, 0.75]}]
  - [{shape: dot, at: [0.5, 0.5]}, {shape: dot, at: [0.75, 0.5]}, {shape: dot, at: [0.5, 0.75]}, {shape: dot, at: [0.75, 0.75]}]
answer: 3
