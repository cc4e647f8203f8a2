format: matrix-item/2
description: >-
  The third cell of a row has a dot where just one of the first two has one.
source: Written by a language model that had not seen the rules that ravenspec knows.
tags: {kind: classic}
defaults: {shape: circle, shading: black, grid: 3, size: 0.55}
backdrop: {shape: square, size: 0.9, stroke: 0.008}
matrix:
  - - {positions: [1, 2, 5]}
    - {positions: [2, 3, 5]}
    - {positions: [1, 3]}
  - - {positions: [1, 4, 7, 9]}
    - {positions: [4, 5, 8]}
    - {positions: [1, 5, 7, 8, 9]}
  - - {positions: [2, 3, 6, 8]}
    - {positions: [3, 5, 6, 9]}
    - "?"
options:
  - {positions: [3, 6]}
  - {positions: [2, 8]}
  - {positions: [2, 3, 5, 8]}
  - {positions: [2, 3, 5, 6, 8, 9]}
  - {positions: [2, 5, 8, 9]}
  - {positions: [5, 9]}
  - {positions: [1, 5, 8, 9]}
  - {positions: [2, 5, 7, 9]}
answer: 5
