format: matrix-item/2
description: >-
  The arrow turns clockwise by 45 degrees for each dot in the second cell.
source: Written by a language model that had not seen the rules that ravenspec knows.
tags: {kind: unusual}
matrix:
  - - {shape: arrow, orientation: 0, shading: dark, grid: 1}
    - {shape: dot, number: 2, grid: 3}
    - {shape: arrow, orientation: 90, shading: dark, grid: 1}
  - - {shape: arrow, orientation: 135, shading: dark, grid: 1}
    - {shape: dot, number: 1, grid: 3}
    - {shape: arrow, orientation: 180, shading: dark, grid: 1}
  - - {shape: arrow, orientation: 90, shading: dark, grid: 1}
    - {shape: dot, number: 3, grid: 3}
    - "?"
options:
  - {shape: arrow, orientation: 90, shading: dark, grid: 1}
  - {shape: arrow, orientation: 180, shading: dark, grid: 1}
  - {shape: arrow, orientation: 45, shading: dark, grid: 1}
  - {shape: arrow, orientation: 270, shading: dark, grid: 1}
  - {shape: arrow, orientation: 315, shading: dark, grid: 1}
  - {shape: arrow, orientation: 0, shading: dark, grid: 1}
  - {shape: arrow, orientation: 225, shading: dark, grid: 1}
  - {shape: arrow, orientation: 135, shading: dark, grid: 1}
answer: 7
