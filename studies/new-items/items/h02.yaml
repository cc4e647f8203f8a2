format: matrix-item/2
description: Number grows by one and shape is constant in rows.
tags: {kind: classic}
matrix:
- - - shape: heart
      grid: 3
      positions: [1, 2]
      size: 0.75
      colour: green
  - - shape: heart
      grid: 3
      positions: [1, 2, 3]
      size: 0.75
      colour: green
  - - shape: heart
      grid: 3
      positions: [1, 2, 3, 4]
      size: 0.75
      colour: green
- - - shape: star
      grid: 3
      positions: [1]
      size: 0.75
      colour: green
  - - shape: star
      grid: 3
      positions: [1, 2]
      size: 0.75
      colour: green
  - - shape: star
      grid: 3
      positions: [1, 2, 3]
      size: 0.75
      colour: green
- - - shape: diamond
      grid: 3
      positions: [1, 2, 3, 4]
      size: 0.75
      colour: green
  - - shape: diamond
      grid: 3
      positions: [1, 2, 3, 4, 5]
      size: 0.75
      colour: green
  - '?'
options:
- - shape: star
    grid: 3
    positions: [1, 2, 3, 4, 5, 6]
    size: 0.75
    colour: green
- - shape: diamond
    grid: 3
    positions: [1, 2, 3]
    size: 0.75
    colour: green
- - shape: diamond
    grid: 3
    positions: [1, 2, 3, 4, 5]
    size: 0.75
    colour: green
- - shape: star
    grid: 3
    positions: [1, 2, 3, 4, 5]
    size: 0.75
    colour: green
- - shape: diamond
    grid: 3
    positions: [1, 2, 3, 4, 5, 6]
    size: 0.75
    colour: green
- - shape: star
    grid: 3
    positions: [1, 2, 3]
    size: 0.75
    colour: green
- - shape: star
    grid: 3
    positions: [1, 2, 3, 4]
    size: 0.75
    colour: green
- - shape: diamond
    grid: 3
    positions: [1, 2, 3, 4]
    size: 0.75
    colour: green
answer: 5
