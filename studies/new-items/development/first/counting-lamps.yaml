format: matrix-item/2
description: >-
  Read row by row, the lamps count upwards in binary from 3; a black lamp is a one.
source: Written by a language model that had not seen the rules that ravenspec knows.
tags: {kind: unusual}
defaults: {shape: circle, row: 4, size: 0.8}
matrix:
  - - [{shading: black, positions: [3, 4]}, {shading: white, positions: [1, 2]}]
    - [{shading: black, positions: [2]}, {shading: white, positions: [1, 3, 4]}]
    - [{shading: black, positions: [2, 4]}, {shading: white, positions: [1, 3]}]
  - - [{shading: black, positions: [2, 3]}, {shading: white, positions: [1, 4]}]
    - [{shading: black, positions: [2, 3, 4]}, {shading: white, positions: [1]}]
    - [{shading: black, positions: [1]}, {shading: white, positions: [2, 3, 4]}]
  - - [{shading: black, positions: [1, 4]}, {shading: white, positions: [2, 3]}]
    - [{shading: black, positions: [1, 3]}, {shading: white, positions: [2, 4]}]
    - "?"
options:
  - [{shading: black, positions: [1, 2]}, {shading: white, positions: [3, 4]}]
  - [{shading: black, positions: [1, 4]}, {shading: white, positions: [2, 3]}]
  - [{shading: black, positions: [3, 4]}, {shading: white, positions: [1, 2]}]
  - [{shading: black, positions: [1, 2, 3, 4]}]
  - [{shading: black, positions: [1, 2, 4]}, {shading: white, positions: [3]}]
  - [{shading: black, positions: [1, 3, 4]}, {shading: white, positions: [2]}]
  - [{shading: black, positions: [1, 2, 3]}, {shading: white, positions: [4]}]
  - [{shading: black, positions: [1, 3]}, {shading: white, positions: [2, 4]}]
answer: 6
