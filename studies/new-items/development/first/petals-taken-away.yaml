format: matrix-item/2
description: >-
  The third cell of a row is the first without the petals of the second.
source: Written by a language model that had not seen the rules that ravenspec knows.
tags: {kind: classic}
defaults: {shape: circle, ring: 6, colour: orange, size: 0.85}
backdrop: {shape: star-6, size: 0.25}
matrix:
  - - {positions: [1, 2, 3, 4, 5]}
    - {positions: [2, 4]}
    - {positions: [1, 3, 5]}
  - - {positions: [1, 2, 4, 5, 6]}
    - {positions: [1, 5, 6]}
    - {positions: [2, 4]}
  - - {positions: [1, 3, 4, 5, 6]}
    - {positions: [3, 4]}
    - "?"
options:
  - {positions: [1, 4, 6]}
  - {positions: [1, 2, 5, 6]}
  - {positions: [3, 4]}
  - {positions: [2, 5, 6]}
  - {positions: [1, 5]}
  - {positions: [1, 5, 6]}
  - {positions: [1, 3, 5, 6]}
  - {positions: [5, 6]}
answer: 6
