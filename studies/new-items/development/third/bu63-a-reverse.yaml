format: matrix-item/2
description: The order of the shapes is reversed while the shades stay in place.
tags: {kind: unusual}
analogy:
- - shape: circle
    size: 0.8
    shading: black
    row: 3
    positions: [1]
  - shape: equilateral
    size: 0.8
    shading: white
    row: 3
    positions: [2]
  - shape: square
    size: 0.8
    shading: white
    row: 3
    positions: [3]
- - shape: square
    size: 0.8
    shading: black
    row: 3
    positions: [1]
  - shape: equilateral
    size: 0.8
    shading: white
    row: 3
    positions: [2]
  - shape: circle
    size: 0.8
    shading: white
    row: 3
    positions: [3]
- - shape: heart
    size: 0.8
    shading: grey
    row: 3
    positions: [1]
  - shape: cross
    size: 0.8
    shading: white
    row: 3
    positions: [2]
  - shape: star
    size: 0.8
    shading: black
    row: 3
    positions: [3]
- '?'
options:
- - shape: star
    size: 0.8
    shading: black
    row: 3
    positions: [1]
  - shape: cross
    size: 0.8
    shading: white
    row: 3
    positions: [2]
  - shape: heart
    size: 0.8
    shading: grey
    row: 3
    positions: [3]
- - shape: cross
    size: 0.8
    shading: black
    row: 3
    positions: [1]
  - shape: star
    size: 0.8
    shading: white
    row: 3
    positions: [2]
  - shape: heart
    size: 0.8
    shading: grey
    row: 3
    positions: [3]
- - shape: cross
    size: 0.8
    shading: grey
    row: 3
    positions: [1]
  - shape: star
    size: 0.8
    shading: white
    row: 3
    positions: [2]
  - shape: heart
    size: 0.8
    shading: black
    row: 3
    positions: [3]
- - shape: cross
    size: 0.8
    shading: grey
    row: 3
    positions: [1]
  - shape: heart
    size: 0.8
    shading: white
    row: 3
    positions: [2]
  - shape: star
    size: 0.8
    shading: black
    row: 3
    positions: [3]
- - shape: heart
    size: 0.8
    shading: black
    row: 3
    positions: [1]
  - shape: cross
    size: 0.8
    shading: white
    row: 3
    positions: [2]
  - shape: star
    size: 0.8
    shading: grey
    row: 3
    positions: [3]
- - shape: heart
    size: 0.8
    shading: grey
    row: 3
    positions: [1]
  - shape: cross
    size: 0.8
    shading: white
    row: 3
    positions: [2]
  - shape: star
    size: 0.8
    shading: black
    row: 3
    positions: [3]
- - shape: star
    size: 0.8
    shading: grey
    row: 3
    positions: [1]
  - shape: cross
    size: 0.8
    shading: white
    row: 3
    positions: [2]
  - shape: heart
    size: 0.8
    shading: black
    row: 3
    positions: [3]
- - shape: cross
    size: 0.8
    shading: black
    row: 3
    positions: [1]
  - shape: heart
    size: 0.8
    shading: white
    row: 3
    positions: [2]
  - shape: star
    size: 0.8
    shading: grey
    row: 3
    positions: [3]
answer: 7
