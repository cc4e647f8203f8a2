format: matrix-item/2
description: The third cell has the larger count and the shape of the smaller group.
tags: {kind: unusual}
matrix:
- - - shape: equilateral
      grid: 3
      positions: [1, 2]
      size: 0.75
      shading: dark
  - - shape: circle
      grid: 3
      positions: [1, 2, 3, 4, 5]
      size: 0.75
      shading: dark
  - - shape: equilateral
      grid: 3
      positions: [1, 2, 3, 4, 5]
      size: 0.75
      shading: dark
- - - shape: heart
      grid: 3
      positions: [1, 2, 3, 4, 5, 6]
      size: 0.75
      shading: dark
  - - shape: square
      grid: 3
      positions: [1, 2, 3]
      size: 0.75
      shading: dark
  - - shape: square
      grid: 3
      positions: [1, 2, 3, 4, 5, 6]
      size: 0.75
      shading: dark
- - - shape: star
      grid: 3
      positions: [1, 2, 3, 4]
      size: 0.75
      shading: dark
  - - shape: cross
      grid: 3
      positions: [1]
      size: 0.75
      shading: dark
  - '?'
options:
- - shape: cross
    grid: 3
    positions: [1, 2, 3]
    size: 0.75
    shading: dark
- - shape: cross
    grid: 3
    positions: [1, 2, 3, 4]
    size: 0.75
    shading: dark
- - shape: cross
    grid: 3
    positions: [1]
    size: 0.75
    shading: dark
- - shape: star
    grid: 3
    positions: [1, 2, 3, 4, 5]
    size: 0.75
    shading: dark
- - shape: cross
    grid: 3
    positions: [1, 2, 3, 4, 5]
    size: 0.75
    shading: dark
- - shape: star
    grid: 3
    positions: [1, 2, 3, 4]
    size: 0.75
    shading: dark
- - shape: star
    grid: 3
    positions: [1]
    size: 0.75
    shading: dark
- - shape: star
    grid: 3
    positions: [1, 2, 3]
    size: 0.75
    shading: dark
answer: 2
