format: matrix-item/2
description: The third cell enlarges the figure in the corner to which the arrow points.
tags: {kind: unusual}
matrix:
- - - shape: circle
      size: 0.7
      shading: white
      grid: 2
      positions: [1]
    - shape: heart
      size: 0.7
      shading: black
      grid: 2
      positions: [2]
    - shape: equilateral
      size: 0.7
      shading: black
      grid: 2
      positions: [3]
    - shape: cross
      size: 0.7
      shading: white
      grid: 2
      positions: [4]
  - - {shape: arrow, size: 0.65, shading: black, orientation: 45, grid: 1}
  - - {shape: heart, size: 0.7, shading: black, grid: 1}
- - - shape: square
      size: 0.7
      shading: black
      grid: 2
      positions: [1]
    - shape: star
      size: 0.7
      shading: black
      grid: 2
      positions: [2]
    - shape: circle
      size: 0.7
      shading: white
      grid: 2
      positions: [3]
    - shape: heart
      size: 0.7
      shading: white
      grid: 2
      positions: [4]
  - - {shape: arrow, size: 0.65, shading: black, orientation: 135, grid: 1}
  - - {shape: heart, size: 0.7, shading: white, grid: 1}
- - - shape: equilateral
      size: 0.7
      shading: white
      grid: 2
      positions: [1]
    - shape: circle
      size: 0.7
      shading: black
      grid: 2
      positions: [2]
    - shape: cross
      size: 0.7
      shading: black
      grid: 2
      positions: [3]
    - shape: square
      size: 0.7
      shading: white
      grid: 2
      positions: [4]
  - - {shape: arrow, size: 0.65, shading: black, orientation: 225, grid: 1}
  - '?'
options:
- - {shape: cross, size: 0.7, shading: white, grid: 1}
- - {shape: square, size: 0.7, shading: white, grid: 1}
- - {shape: square, size: 0.7, shading: black, grid: 1}
- - {shape: equilateral, size: 0.7, shading: black, grid: 1}
- - {shape: equilateral, size: 0.7, shading: white, grid: 1}
- - {shape: circle, size: 0.7, shading: black, grid: 1}
- - {shape: cross, size: 0.7, shading: black, grid: 1}
- - {shape: circle, size: 0.7, shading: white, grid: 1}
answer: 7
