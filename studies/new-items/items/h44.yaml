format: matrix-item/2
description: Black and white counters cancel each other.
tags: {kind: unusual}
matrix:
- - - shape: circle
      grid: 3
      positions: [1, 2, 3, 4, 5]
      size: 0.75
      colour: black
  - - shape: circle
      grid: 3
      positions: [1, 2]
      size: 0.75
      colour: white
  - - shape: circle
      grid: 3
      positions: [1, 2, 3]
      size: 0.75
      colour: black
- - - shape: circle
      grid: 3
      positions: [1]
      size: 0.75
      colour: black
  - - shape: circle
      grid: 3
      positions: [1, 2, 3, 4, 5]
      size: 0.75
      colour: white
  - - shape: circle
      grid: 3
      positions: [1, 2, 3, 4]
      size: 0.75
      colour: white
- - - shape: circle
      grid: 3
      positions: [1, 2, 3, 4, 5, 6]
      size: 0.75
      colour: white
  - - shape: circle
      grid: 3
      positions: [1, 2, 3, 4]
      size: 0.75
      colour: black
  - '?'
options:
- - shape: circle
    grid: 3
    positions: [1, 2]
    size: 0.75
    colour: black
- - shape: circle
    grid: 3
    positions: [1, 2, 3, 4]
    size: 0.75
    colour: white
- - shape: circle
    grid: 3
    positions: [1, 2, 3, 4]
    size: 0.75
    colour: black
- - shape: circle
    grid: 3
    positions: [1, 2, 3]
    size: 0.75
    colour: black
- - shape: circle
    grid: 3
    positions: [1]
    size: 0.75
    colour: black
- - shape: circle
    grid: 3
    positions: [1, 2, 3]
    size: 0.75
    colour: white
- - shape: circle
    grid: 3
    positions: [1]
    size: 0.75
    colour: white
- - shape: circle
    grid: 3
    positions: [1, 2]
    size: 0.75
    colour: white
answer: 8
