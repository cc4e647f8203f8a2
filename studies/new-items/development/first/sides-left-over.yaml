format: matrix-item/2
description: >-
  The dots count how many more sides the first polygon of the row has than the second.
source: Written by a language model that had not seen the rules that ravenspec knows.
tags: {kind: unusual}
matrix:
  - - {shape: hexagon, grid: 1}
    - {shape: tetragon, grid: 1}
    - {shape: dot, number: 2, grid: 3}
  - - {shape: tetragon, grid: 1}
    - {shape: equilateral, grid: 1}
    - {shape: dot, number: 1, grid: 3}
  - - {shape: heptagon, grid: 1}
    - {shape: equilateral, grid: 1}
    - "?"
options:
  - {shape: dot, number: 7, grid: 3}
  - {shape: dot, number: 5, grid: 3}
  - {shape: dot, number: 2, grid: 3}
  - {shape: dot, number: 3, grid: 3}
  - {shape: dot, number: 1, grid: 3}
  - {shape: dot, number: 4, grid: 3}
answer: 6
