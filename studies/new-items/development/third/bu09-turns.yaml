format: matrix-item/2
description: The arrow turns 45 degrees clockwise for each dot in the middle cell.
tags: {kind: unusual}
matrix:
- - - {shape: arrow, size: 0.65, shading: black, orientation: 0, grid: 1}
  - - {shape: circle, size: 0.75, shading: black, grid: 3, number: 2}
  - - {shape: arrow, size: 0.65, shading: black, orientation: 90, grid: 1}
- - - {shape: arrow, size: 0.65, shading: black, orientation: 90, grid: 1}
  - - {shape: circle, size: 0.75, shading: black, grid: 3, number: 1}
  - - {shape: arrow, size: 0.65, shading: black, orientation: 135, grid: 1}
- - - {shape: arrow, size: 0.65, shading: black, orientation: 180, grid: 1}
  - - {shape: circle, size: 0.75, shading: black, grid: 3, number: 3}
  - '?'
options:
- - {shape: arrow, size: 0.65, shading: black, orientation: 315, grid: 1}
- - {shape: arrow, size: 0.65, shading: black, orientation: 135, grid: 1}
- - {shape: arrow, size: 0.65, shading: black, orientation: 180, grid: 1}
- - {shape: arrow, size: 0.65, shading: black, orientation: 45, grid: 1}
- - {shape: arrow, size: 0.65, shading: black, orientation: 270, grid: 1}
- - {shape: arrow, size: 0.65, shading: black, orientation: 90, grid: 1}
- - {shape: arrow, size: 0.65, shading: black, orientation: 0, grid: 1}
- - {shape: arrow, size: 0.65, shading: black, orientation: 225, grid: 1}
answer: 1
