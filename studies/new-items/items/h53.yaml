format: matrix-item/2
description: The third cell counts the crossings of the two line sets.
tags: {kind: unusual}
matrix:
- - - ends:
      - [0.333, 0.1]
      - [0.333, 0.9]
    - ends:
      - [0.667, 0.1]
      - [0.667, 0.9]
  - - ends:
      - [0.1, 0.333]
      - [0.9, 0.333]
    - ends:
      - [0.1, 0.667]
      - [0.9, 0.667]
  - - shape: dot
      grid: 3
      positions: [1, 2, 3, 4]
      size: 0.75
- - - ends:
      - [0.25, 0.1]
      - [0.25, 0.9]
    - ends:
      - [0.5, 0.1]
      - [0.5, 0.9]
    - ends:
      - [0.75, 0.1]
      - [0.75, 0.9]
  - - ends:
      - [0.1, 0.5]
      - [0.9, 0.5]
  - - shape: dot
      grid: 3
      positions: [1, 2, 3]
      size: 0.75
- - - ends:
      - [0.333, 0.1]
      - [0.333, 0.9]
    - ends:
      - [0.667, 0.1]
      - [0.667, 0.9]
  - - ends:
      - [0.1, 0.25]
      - [0.9, 0.25]
    - ends:
      - [0.1, 0.5]
      - [0.9, 0.5]
    - ends:
      - [0.1, 0.75]
      - [0.9, 0.75]
  - '?'
options:
- - shape: dot
    grid: 3
    positions: [1, 2, 3, 4, 5, 6, 7]
    size: 0.75
- - shape: dot
    grid: 3
    positions: [1, 2, 3, 4, 5]
    size: 0.75
- - shape: dot
    grid: 3
    positions: [1, 2, 3, 4, 5, 6, 7, 8]
    size: 0.75
- - shape: dot
    grid: 3
    positions: [1, 2, 3, 4]
    size: 0.75
- - shape: dot
    grid: 3
    positions: [1, 2, 3, 4, 5, 6]
    size: 0.75
- - shape: dot
    grid: 3
    positions: [1, 2, 3, 4, 5, 6, 7, 8, 9]
    size: 0.75
answer: 5
