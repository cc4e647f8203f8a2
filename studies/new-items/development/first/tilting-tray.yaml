format: matrix-item/2
description: >-
  The balls first fall to the floor of the box, and then roll to its right wall.
source: Written by a language model that had not seen the rules that ravenspec knows.
tags: {kind: unusual}
defaults: {shape: circle, shading: dark, grid: 3, size: 0.8}
backdrop: {shape: square, size: 0.96, stroke: 0.01}
matrix:
  - - {positions: [1, 2, 5]}
    - {positions: [5, 7, 8]}
    - {positions: [6, 8, 9]}
  - - {positions: [1, 2, 4, 7]}
    - {positions: [1, 4, 7, 8]}
    - {positions: [3, 6, 8, 9]}
  - - {positions: [1, 3, 4, 6]}
    - {positions: [4, 6, 7, 9]}
    - "?"
options:
  - {positions: [3, 5, 6, 9]}
  - {positions: [6, 7, 8, 9]}
  - {positions: [5, 6, 8, 9]}
  - {positions: [1, 3, 4, 6]}
  - {positions: [3, 6, 8, 9]}
  - {positions: [4, 5, 7, 8]}
  - {positions: [4, 6, 7, 9]}
  - {positions: [2, 3, 5, 6]}
answer: 3
