format: matrix-item/2
description: The black discs slide as far as they can in the direction of the arrow.
tags: {kind: unusual}
matrix:
- - - shape: circle
      size: 0.75
      shading: black
      positions: [1, 3, 4, 6]
      grid: 3
    - shape: circle
      size: 0.75
      shading: white
      positions: [2, 5, 7, 8, 9]
      grid: 3
  - - {shape: arrow, size: 0.65, shading: black, orientation: 180, grid: 1}
  - - shape: circle
      size: 0.75
      shading: black
      positions: [4, 6, 7, 9]
      grid: 3
    - shape: circle
      size: 0.75
      shading: white
      positions: [1, 2, 3, 5, 8]
      grid: 3
- - - shape: circle
      size: 0.75
      shading: black
      positions: [1, 2, 5, 7]
      grid: 3
    - shape: circle
      size: 0.75
      shading: white
      positions: [3, 4, 6, 8, 9]
      grid: 3
  - - {shape: arrow, size: 0.65, shading: black, orientation: 90, grid: 1}
  - - shape: circle
      size: 0.75
      shading: black
      positions: [2, 3, 6, 9]
      grid: 3
    - shape: circle
      size: 0.75
      shading: white
      positions: [1, 4, 5, 7, 8]
      grid: 3
- - - shape: circle
      size: 0.75
      shading: black
      positions: [3, 5, 8, 9]
      grid: 3
    - shape: circle
      size: 0.75
      shading: white
      positions: [1, 2, 4, 6, 7]
      grid: 3
  - - {shape: arrow, size: 0.65, shading: black, orientation: 270, grid: 1}
  - '?'
options:
- - shape: circle
    size: 0.75
    shading: black
    positions: [3, 6, 8, 9]
    grid: 3
  - shape: circle
    size: 0.75
    shading: white
    positions: [1, 2, 4, 5, 7]
    grid: 3
- - shape: circle
    size: 0.75
    shading: black
    positions: [2, 3, 6, 9]
    grid: 3
  - shape: circle
    size: 0.75
    shading: white
    positions: [1, 4, 5, 7, 8]
    grid: 3
- - shape: circle
    size: 0.75
    shading: black
    positions: [1, 2, 4, 7]
    grid: 3
  - shape: circle
    size: 0.75
    shading: white
    positions: [3, 5, 6, 8, 9]
    grid: 3
- - shape: circle
    size: 0.75
    shading: black
    positions: [3, 5, 6, 9]
    grid: 3
  - shape: circle
    size: 0.75
    shading: white
    positions: [1, 2, 4, 7, 8]
    grid: 3
- - shape: circle
    size: 0.75
    shading: black
    positions: [1, 4, 5, 7]
    grid: 3
  - shape: circle
    size: 0.75
    shading: white
    positions: [2, 3, 6, 8, 9]
    grid: 3
- - shape: circle
    size: 0.75
    shading: black
    positions: [1, 4, 7, 8]
    grid: 3
  - shape: circle
    size: 0.75
    shading: white
    positions: [2, 3, 5, 6, 9]
    grid: 3
answer: 6
