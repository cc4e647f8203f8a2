format: matrix-item/2
description: The arrow points from the place marked in the first cell to that in the second.
tags: {kind: unusual}
matrix:
- - - shape: circle
      size: 0.75
      shading: black
      positions: [1]
      grid: 3
    - shape: circle
      size: 0.75
      shading: white
      positions: [2, 3, 4, 5, 6, 7, 8, 9]
      grid: 3
  - - shape: circle
      size: 0.75
      shading: black
      positions: [3]
      grid: 3
    - shape: circle
      size: 0.75
      shading: white
      positions: [1, 2, 4, 5, 6, 7, 8, 9]
      grid: 3
  - - {shape: arrow, size: 0.65, shading: black, orientation: 90, grid: 1}
- - - shape: circle
      size: 0.75
      shading: black
      positions: [8]
      grid: 3
    - shape: circle
      size: 0.75
      shading: white
      positions: [1, 2, 3, 4, 5, 6, 7, 9]
      grid: 3
  - - shape: circle
      size: 0.75
      shading: black
      positions: [6]
      grid: 3
    - shape: circle
      size: 0.75
      shading: white
      positions: [1, 2, 3, 4, 5, 7, 8, 9]
      grid: 3
  - - {shape: arrow, size: 0.65, shading: black, orientation: 45, grid: 1}
- - - shape: circle
      size: 0.75
      shading: black
      positions: [2]
      grid: 3
    - shape: circle
      size: 0.75
      shading: white
      positions: [1, 3, 4, 5, 6, 7, 8, 9]
      grid: 3
  - - shape: circle
      size: 0.75
      shading: black
      positions: [4]
      grid: 3
    - shape: circle
      size: 0.75
      shading: white
      positions: [1, 2, 3, 5, 6, 7, 8, 9]
      grid: 3
  - '?'
options:
- - {shape: arrow, size: 0.65, shading: black, orientation: 180, grid: 1}
- - {shape: arrow, size: 0.65, shading: black, orientation: 90, grid: 1}
- - {shape: arrow, size: 0.65, shading: black, orientation: 270, grid: 1}
- - {shape: arrow, size: 0.65, shading: black, orientation: 315, grid: 1}
- - {shape: arrow, size: 0.65, shading: black, orientation: 225, grid: 1}
- - {shape: arrow, size: 0.65, shading: black, orientation: 45, grid: 1}
- - {shape: arrow, size: 0.65, shading: black, orientation: 135, grid: 1}
- - {shape: arrow, size: 0.65, shading: black, orientation: 0, grid: 1}
answer: 5
