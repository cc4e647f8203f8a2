format: matrix-item/2
description: Numbers add and shape is constant in rows.
tags: {kind: classic}
matrix:
- - - shape: equilateral
      grid: 3
      positions: [1]
      size: 0.75
      shading: grey
  - - shape: equilateral
      grid: 3
      positions: [1, 2, 3]
      size: 0.75
      shading: grey
  - - shape: equilateral
      grid: 3
      positions: [1, 2, 3, 4]
      size: 0.75
      shading: grey
- - - shape: circle
      grid: 3
      positions: [1, 2, 3, 4]
      size: 0.75
      shading: grey
  - - shape: circle
      grid: 3
      positions: [1, 2]
      size: 0.75
      shading: grey
  - - shape: circle
      grid: 3
      positions: [1, 2, 3, 4, 5, 6]
      size: 0.75
      shading: grey
- - - shape: cross
      grid: 3
      positions: [1, 2]
      size: 0.75
      shading: grey
  - - shape: cross
      grid: 3
      positions: [1, 2, 3, 4, 5]
      size: 0.75
      shading: grey
  - '?'
options:
- - shape: circle
    grid: 3
    positions: [1, 2, 3, 4, 5, 6, 7]
    size: 0.75
    shading: grey
- - shape: cross
    grid: 3
    positions: [1, 2, 3, 4, 5]
    size: 0.75
    shading: grey
- - shape: circle
    grid: 3
    positions: [1, 2, 3, 4, 5]
    size: 0.75
    shading: grey
- - shape: circle
    grid: 3
    positions: [1, 2, 3, 4, 5, 6, 7, 8]
    size: 0.75
    shading: grey
- - shape: cross
    grid: 3
    positions: [1, 2, 3, 4, 5, 6]
    size: 0.75
    shading: grey
- - shape: cross
    grid: 3
    positions: [1, 2, 3, 4, 5, 6, 7]
    size: 0.75
    shading: grey
- - shape: circle
    grid: 3
    positions: [1, 2, 3, 4, 5, 6]
    size: 0.75
    shading: grey
- - shape: cross
    grid: 3
    positions: [1, 2, 3, 4, 5, 6, 7, 8]
    size: 0.75
    shading: grey
answer: 6
