format: matrix-item/2
description: The odd figure out is enlarged and takes the shade of the others.
tags: {kind: unusual}
analogy:
- - shape: circle
    size: 0.7
    shading: grey
    grid: 2
    positions: [1]
  - shape: circle
    size: 0.7
    shading: grey
    grid: 2
    positions: [2]
  - shape: equilateral
    size: 0.7
    shading: white
    grid: 2
    positions: [3]
  - shape: circle
    size: 0.7
    shading: grey
    grid: 2
    positions: [4]
- - {shape: equilateral, size: 0.7, shading: grey, grid: 1}
- - shape: square
    size: 0.7
    shading: black
    grid: 2
    positions: [1]
  - shape: heart
    size: 0.7
    shading: white
    grid: 2
    positions: [2]
  - shape: square
    size: 0.7
    shading: black
    grid: 2
    positions: [3]
  - shape: square
    size: 0.7
    shading: black
    grid: 2
    positions: [4]
- '?'
options:
- - {shape: square, size: 0.7, shading: white, grid: 1}
- - {shape: heart, size: 0.7, shading: black, grid: 1}
- - {shape: equilateral, size: 0.7, shading: white, grid: 1}
- - {shape: heart, size: 0.7, shading: white, grid: 1}
- - {shape: equilateral, size: 0.7, shading: black, grid: 1}
- - {shape: square, size: 0.7, shading: black, grid: 1}
answer: 2
