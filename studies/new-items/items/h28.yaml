format: matrix-item/2
description: Each row totals ten.
tags: {kind: unusual}
matrix:
- - - shape: diamond
      grid: 3
      positions: [1, 2]
      size: 0.75
      colour: orange
  - - shape: diamond
      grid: 3
      positions: [1, 2, 3, 4, 5]
      size: 0.75
      colour: orange
  - - shape: diamond
      grid: 3
      positions: [1, 2, 3]
      size: 0.75
      colour: orange
- - - shape: diamond
      grid: 3
      positions: [1, 2, 3, 4, 5, 6]
      size: 0.75
      colour: orange
  - - shape: diamond
      grid: 3
      positions: [1, 2]
      size: 0.75
      colour: orange
  - - shape: diamond
      grid: 3
      positions: [1, 2]
      size: 0.75
      colour: orange
- - - shape: diamond
      grid: 3
      positions: [1, 2, 3]
      size: 0.75
      colour: orange
  - - shape: diamond
      grid: 3
      positions: [1]
      size: 0.75
      colour: orange
  - '?'
options:
- - shape: diamond
    grid: 3
    positions: [1, 2]
    size: 0.75
    colour: orange
- - shape: diamond
    grid: 3
    positions: [1, 2, 3, 4, 5, 6, 7]
    size: 0.75
    colour: orange
- - shape: diamond
    grid: 3
    positions: [1, 2, 3, 4, 5, 6]
    size: 0.75
    colour: orange
- - shape: diamond
    grid: 3
    positions: [1, 2, 3]
    size: 0.75
    colour: orange
- - shape: diamond
    grid: 3
    positions: [1, 2, 3, 4, 5]
    size: 0.75
    colour: orange
- - shape: diamond
    grid: 3
    positions: [1, 2, 3, 4]
    size: 0.75
    colour: orange
answer: 3
