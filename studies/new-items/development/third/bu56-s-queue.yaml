format: matrix-item/2
description: The last shape moves to the front each time while the first place stays black.
tags: {kind: unusual}
series:
- - shape: circle
    size: 0.8
    shading: black
    row: 4
    positions: [1]
  - shape: equilateral
    size: 0.8
    shading: white
    row: 4
    positions: [2]
  - shape: cross
    size: 0.8
    shading: white
    row: 4
    positions: [3]
  - shape: heart
    size: 0.8
    shading: white
    row: 4
    positions: [4]
- - shape: heart
    size: 0.8
    shading: black
    row: 4
    positions: [1]
  - shape: circle
    size: 0.8
    shading: white
    row: 4
    positions: [2]
  - shape: equilateral
    size: 0.8
    shading: white
    row: 4
    positions: [3]
  - shape: cross
    size: 0.8
    shading: white
    row: 4
    positions: [4]
- - shape: cross
    size: 0.8
    shading: black
    row: 4
    positions: [1]
  - shape: heart
    size: 0.8
    shading: white
    row: 4
    positions: [2]
  - shape: circle
    size: 0.8
    shading: white
    row: 4
    positions: [3]
  - shape: equilateral
    size: 0.8
    shading: white
    row: 4
    positions: [4]
- - shape: equilateral
    size: 0.8
    shading: black
    row: 4
    positions: [1]
  - shape: cross
    size: 0.8
    shading: white
    row: 4
    positions: [2]
  - shape: heart
    size: 0.8
    shading: white
    row: 4
    positions: [3]
  - shape: circle
    size: 0.8
    shading: white
    row: 4
    positions: [4]
- - shape: circle
    size: 0.8
    shading: black
    row: 4
    positions: [1]
  - shape: equilateral
    size: 0.8
    shading: white
    row: 4
    positions: [2]
  - shape: cross
    size: 0.8
    shading: white
    row: 4
    positions: [3]
  - shape: heart
    size: 0.8
    shading: white
    row: 4
    positions: [4]
- '?'
options:
- - shape: circle
    size: 0.8
    shading: black
    row: 4
    positions: [1]
  - shape: equilateral
    size: 0.8
    shading: white
    row: 4
    positions: [2]
  - shape: cross
    size: 0.8
    shading: white
    row: 4
    positions: [3]
  - shape: heart
    size: 0.8
    shading: white
    row: 4
    positions: [4]
- - shape: circle
    size: 0.8
    shading: white
    row: 4
    positions: [1]
  - shape: equilateral
    size: 0.8
    shading: black
    row: 4
    positions: [2]
  - shape: cross
    size: 0.8
    shading: white
    row: 4
    positions: [3]
  - shape: heart
    size: 0.8
    shading: white
    row: 4
    positions: [4]
- - shape: cross
    size: 0.8
    shading: black
    row: 4
    positions: [1]
  - shape: heart
    size: 0.8
    shading: white
    row: 4
    positions: [2]
  - shape: circle
    size: 0.8
    shading: white
    row: 4
    positions: [3]
  - shape: equilateral
    size: 0.8
    shading: white
    row: 4
    positions: [4]
- - shape: heart
    size: 0.8
    shading: black
    row: 4
    positions: [1]
  - shape: circle
    size: 0.8
    shading: white
    row: 4
    positions: [2]
  - shape: equilateral
    size: 0.8
    shading: white
    row: 4
    positions: [3]
  - shape: cross
    size: 0.8
    shading: white
    row: 4
    positions: [4]
- - shape: cross
    size: 0.8
    shading: white
    row: 4
    positions: [1]
  - shape: heart
    size: 0.8
    shading: black
    row: 4
    positions: [2]
  - shape: circle
    size: 0.8
    shading: white
    row: 4
    positions: [3]
  - shape: equilateral
    size: 0.8
    shading: white
    row: 4
    positions: [4]
- - shape: heart
    size: 0.8
    shading: white
    row: 4
    positions: [1]
  - shape: circle
    size: 0.8
    shading: black
    row: 4
    positions: [2]
  - shape: equilateral
    size: 0.8
    shading: white
    row: 4
    positions: [3]
  - shape: cross
    size: 0.8
    shading: white
    row: 4
    positions: [4]
- - shape: equilateral
    size: 0.8
    shading: white
    row: 4
    positions: [1]
  - shape: cross
    size: 0.8
    shading: black
    row: 4
    positions: [2]
  - shape: heart
    size: 0.8
    shading: white
    row: 4
    positions: [3]
  - shape: circle
    size: 0.8
    shading: white
    row: 4
    positions: [4]
- - shape: equilateral
    size: 0.8
    shading: black
    row: 4
    positions: [1]
  - shape: cross
    size: 0.8
    shading: white
    row: 4
    positions: [2]
  - shape: heart
    size: 0.8
    shading: white
    row: 4
    positions: [3]
  - shape: circle
    size: 0.8
    shading: white
    row: 4
    positions: [4]
answer: 4
