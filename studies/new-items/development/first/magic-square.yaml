format: matrix-item/2
description: >-
  The dots of every row, column and diagonal add up to fifteen.
source: Written by a language model that had not seen the rules that ravenspec knows.
tags: {kind: unusual}
matrix:
  - - {shape: dot, number: 2, grid: 3}
    - {shape: dot, number: 7, grid: 3}
    - {shape: dot, number: 6, grid: 3}
  - - {shape: dot, number: 9, grid: 3}
    - {shape: dot, number: 5, grid: 3}
    - {shape: dot, number: 1, grid: 3}
  - - {shape: dot, number: 4, grid: 3}
    - {shape: dot, number: 3, grid: 3}
    - "?"
options:
  - {shape: dot, number: 4, grid: 3}
  - {shape: dot, number: 8, grid: 3}
  - {shape: dot, number: 7, grid: 3}
  - {shape: dot, number: 9, grid: 3}
  - {shape: dot, number: 6, grid: 3}
  - {shape: dot, number: 1, grid: 3}
  - {shape: dot, number: 2, grid: 3}
  - {shape: dot, number: 5, grid: 3}
answer: 2
