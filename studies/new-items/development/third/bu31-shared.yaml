format: matrix-item/2
description: The third cell enlarges the one shape that the first two cells share.
tags: {kind: unusual}
matrix:
- - - shape: circle
      size: 0.7
      shading: grey
      grid: 2
      positions: [1]
    - shape: star
      size: 0.7
      shading: grey
      grid: 2
      positions: [2]
    - shape: equilateral
      size: 0.7
      shading: grey
      grid: 2
      positions: [3]
    - shape: square
      size: 0.7
      shading: grey
      grid: 2
      positions: [4]
  - - shape: heart
      size: 0.7
      shading: grey
      grid: 2
      positions: [1]
    - shape: cross
      size: 0.7
      shading: grey
      grid: 2
      positions: [2]
    - shape: pentagon
      size: 0.7
      shading: grey
      grid: 2
      positions: [3]
    - shape: star
      size: 0.7
      shading: grey
      grid: 2
      positions: [4]
  - - {shape: star, size: 0.7, shading: grey, grid: 1}
- - - shape: cross
      size: 0.7
      shading: grey
      grid: 2
      positions: [1]
    - shape: heart
      size: 0.7
      shading: grey
      grid: 2
      positions: [2]
    - shape: square
      size: 0.7
      shading: grey
      grid: 2
      positions: [3]
    - shape: equilateral
      size: 0.7
      shading: grey
      grid: 2
      positions: [4]
  - - shape: circle
      size: 0.7
      shading: grey
      grid: 2
      positions: [1]
    - shape: equilateral
      size: 0.7
      shading: grey
      grid: 2
      positions: [2]
    - shape: star
      size: 0.7
      shading: grey
      grid: 2
      positions: [3]
    - shape: pentagon
      size: 0.7
      shading: grey
      grid: 2
      positions: [4]
  - - {shape: equilateral, size: 0.7, shading: grey, grid: 1}
- - - shape: square
      size: 0.7
      shading: grey
      grid: 2
      positions: [1]
    - shape: circle
      size: 0.7
      shading: grey
      grid: 2
      positions: [2]
    - shape: heart
      size: 0.7
      shading: grey
      grid: 2
      positions: [3]
    - shape: star
      size: 0.7
      shading: grey
      grid: 2
      positions: [4]
  - - shape: heart
      size: 0.7
      shading: grey
      grid: 2
      positions: [1]
    - shape: equilateral
      size: 0.7
      shading: grey
      grid: 2
      positions: [2]
    - shape: cross
      size: 0.7
      shading: grey
      grid: 2
      positions: [3]
    - shape: pentagon
      size: 0.7
      shading: grey
      grid: 2
      positions: [4]
  - '?'
options:
- - {shape: square, size: 0.7, shading: grey, grid: 1}
- - {shape: heart, size: 0.7, shading: grey, grid: 1}
- - {shape: star, size: 0.7, shading: grey, grid: 1}
- - {shape: equilateral, size: 0.7, shading: grey, grid: 1}
- - {shape: circle, size: 0.7, shading: grey, grid: 1}
- - {shape: cross, size: 0.7, shading: grey, grid: 1}
answer: 2
