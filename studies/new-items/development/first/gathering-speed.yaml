format: matrix-item/2
description: >-
  The black bead moves clockwise by one place, then two, then three, and so on.
source: Written by a language model that had not seen the rules that ravenspec knows.
tags: {kind: unusual}
defaults: {shape: circle, ring: 8, size: 0.8}
series:
  - [{shading: black, positions: [1]}, {shading: white, positions: [2, 3, 4, 5, 6, 7, 8]}]
  - [{shading: black, positions: [2]}, {shading: white, positions: [1, 3, 4, 5, 6, 7, 8]}]
  - [{shading: black, positions: [4]}, {shading: white, positions: [1, 2, 3, 5, 6, 7, 8]}]
  - [{shading: black, positions: [7]}, {shading: white, positions: [1, 2, 3, 4, 5, 6, 8]}]
  - [{shading: black, positions: [3]}, {shading: white, positions: [1, 2, 4, 5, 6, 7, 8]}]
  - "?"
options:
  - [{shading: black, positions: [5]}, {shading: white, positions: [1, 2, 3, 4, 6, 7, 8]}]
  - [{shading: black, positions: [4]}, {shading: white, positions: [1, 2, 3, 5, 6, 7, 8]}]
  - [{shading: black, positions: [1]}, {shading: white, positions: [2, 3, 4, 5, 6, 7, 8]}]
  - [{shading: black, positions: [6]}, {shading: white, positions: [1, 2, 3, 4, 5, 7, 8]}]
  - [{shading: black, positions: [8]}, {shading: white, positions: [1, 2, 3, 4, 5, 6, 7]}]
  - [{shading: black, positions: [7]}, {shading: white, positions: [1, 2, 3, 4, 5, 6, 8]}]
answer: 5
