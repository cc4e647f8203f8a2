format: matrix-item/2
description: The third cell draws a line between the places marked in the first two.
tags: {kind: unusual}
matrix:
- - - shape: circle
      size: 0.75
      shading: black
      positions: [1]
      grid: 3
    - shape: circle
      size: 0.75
      shading: white
      positions: [2, 3, 4, 5, 6, 7, 8, 9]
      grid: 3
  - - shape: circle
      size: 0.75
      shading: black
      positions: [9]
      grid: 3
    - shape: circle
      size: 0.75
      shading: white
      positions: [1, 2, 3, 4, 5, 6, 7, 8]
      grid: 3
  - - shape: dot
      size: 0.05
      at: [0.2, 0.2]
    - shape: dot
      size: 0.05
      at: [0.5, 0.2]
    - shape: dot
      size: 0.05
      at: [0.8, 0.2]
    - shape: dot
      size: 0.05
      at: [0.2, 0.5]
    - shape: dot
      size: 0.05
      at: [0.5, 0.5]
    - shape: dot
      size: 0.05
      at: [0.8, 0.5]
    - shape: dot
      size: 0.05
      at: [0.2, 0.8]
    - shape: dot
      size: 0.05
      at: [0.5, 0.8]
    - shape: dot
      size: 0.05
      at: [0.8, 0.8]
    - ends:
      - [0.2, 0.2]
      - [0.8, 0.8]
      stroke: 0.03
- - - shape: circle
      size: 0.75
      shading: black
      positions: [7]
      grid: 3
    - shape: circle
      size: 0.75
      shading: white
      positions: [1, 2, 3, 4, 5, 6, 8, 9]
      grid: 3
  - - shape: circle
      size: 0.75
      shading: black
      positions: [2]
      grid: 3
    - shape: circle
      size: 0.75
      shading: white
      positions: [1, 3, 4, 5, 6, 7, 8, 9]
      grid: 3
  - - shape: dot
      size: 0.05
      at: [0.2, 0.2]
    - shape: dot
      size: 0.05
      at: [0.5, 0.2]
    - shape: dot
      size: 0.05
      at: [0.8, 0.2]
    - shape: dot
      size: 0.05
      at: [0.2, 0.5]
    - shape: dot
      size: 0.05
      at: [0.5, 0.5]
    - shape: dot
      size: 0.05
      at: [0.8, 0.5]
    - shape: dot
      size: 0.05
      at: [0.2, 0.8]
    - shape: dot
      size: 0.05
      at: [0.5, 0.8]
    - shape: dot
      size: 0.05
      at: [0.8, 0.8]
    - ends:
      - [0.2, 0.8]
      - [0.5, 0.2]
      stroke: 0.03
- - - shape: circle
      size: 0.75
      shading: black
      positions: [4]
      grid: 3
    - shape: circle
      size: 0.75
      shading: white
      positions: [1, 2, 3, 5, 6, 7, 8, 9]
      grid: 3
  - - shape: circle
      size: 0.75
      shading: black
      positions: [3]
      grid: 3
    - shape: circle
      size: 0.75
      shading: white
      positions: [1, 2, 4, 5, 6, 7, 8, 9]
      grid: 3
  - '?'
options:
- - shape: dot
    size: 0.05
    at: [0.2, 0.2]
  - shape: dot
    size: 0.05
    at: [0.5, 0.2]
  - shape: dot
    size: 0.05
    at: [0.8, 0.2]
  - shape: dot
    size: 0.05
    at: [0.2, 0.5]
  - shape: dot
    size: 0.05
    at: [0.5, 0.5]
  - shape: dot
    size: 0.05
    at: [0.8, 0.5]
  - shape: dot
    size: 0.05
    at: [0.2, 0.8]
  - shape: dot
    size: 0.05
    at: [0.5, 0.8]
  - shape: dot
    size: 0.05
    at: [0.8, 0.8]
  - ends:
    - [0.2, 0.8]
    - [0.8, 0.2]
    stroke: 0.03
- - shape: dot
    size: 0.05
    at: [0.2, 0.2]
  - shape: dot
    size: 0.05
    at: [0.5, 0.2]
  - shape: dot
    size: 0.05
    at: [0.8, 0.2]
  - shape: dot
    size: 0.05
    at: [0.2, 0.5]
  - shape: dot
    size: 0.05
    at: [0.5, 0.5]
  - shape: dot
    size: 0.05
    at: [0.8, 0.5]
  - shape: dot
    size: 0.05
    at: [0.2, 0.8]
  - shape: dot
    size: 0.05
    at: [0.5, 0.8]
  - shape: dot
    size: 0.05
    at: [0.8, 0.8]
  - ends:
    - [0.2, 0.2]
    - [0.8, 0.8]
    stroke: 0.03
- - shape: dot
    size: 0.05
    at: [0.2, 0.2]
  - shape: dot
    size: 0.05
    at: [0.5, 0.2]
  - shape: dot
    size: 0.05
    at: [0.8, 0.2]
  - shape: dot
    size: 0.05
    at: [0.2, 0.5]
  - shape: dot
    size: 0.05
    at: [0.5, 0.5]
  - shape: dot
    size: 0.05
    at: [0.8, 0.5]
  - shape: dot
    size: 0.05
    at: [0.2, 0.8]
  - shape: dot
    size: 0.05
    at: [0.5, 0.8]
  - shape: dot
    size: 0.05
    at: [0.8, 0.8]
  - ends:
    - [0.2, 0.5]
    - [0.8, 0.8]
    stroke: 0.03
- - shape: dot
    size: 0.05
    at: [0.2, 0.2]
  - shape: dot
    size: 0.05
    at: [0.5, 0.2]
  - shape: dot
    size: 0.05
    at: [0.8, 0.2]
  - shape: dot
    size: 0.05
    at: [0.2, 0.5]
  - shape: dot
    size: 0.05
    at: [0.5, 0.5]
  - shape: dot
    size: 0.05
    at: [0.8, 0.5]
  - shape: dot
    size: 0.05
    at: [0.2, 0.8]
  - shape: dot
    size: 0.05
    at: [0.5, 0.8]
  - shape: dot
    size: 0.05
    at: [0.8, 0.8]
  - ends:
    - [0.2, 0.5]
    - [0.8, 0.2]
    stroke: 0.03
- - shape: dot
    size: 0.05
    at: [0.2, 0.2]
  - shape: dot
    size: 0.05
    at: [0.5, 0.2]
  - shape: dot
    size: 0.05
    at: [0.8, 0.2]
  - shape: dot
    size: 0.05
    at: [0.2, 0.5]
  - shape: dot
    size: 0.05
    at: [0.5, 0.5]
  - shape: dot
    size: 0.05
    at: [0.8, 0.5]
  - shape: dot
    size: 0.05
    at: [0.2, 0.8]
  - shape: dot
    size: 0.05
    at: [0.5, 0.8]
  - shape: dot
    size: 0.05
    at: [0.8, 0.8]
  - ends:
    - [0.2, 0.8]
    - [0.8, 0.8]
    stroke: 0.03
- - shape: dot
    size: 0.05
    at: [0.2, 0.2]
  - shape: dot
    size: 0.05
    at: [0.5, 0.2]
  - shape: dot
    size: 0.05
    at: [0.8, 0.2]
  - shape: dot
    size: 0.05
    at: [0.2, 0.5]
  - shape: dot
    size: 0.05
    at: [0.5, 0.5]
  - shape: dot
    size: 0.05
    at: [0.8, 0.5]
  - shape: dot
    size: 0.05
    at: [0.2, 0.8]
  - shape: dot
    size: 0.05
    at: [0.5, 0.8]
  - shape: dot
    size: 0.05
    at: [0.8, 0.8]
  - ends:
    - [0.2, 0.2]
    - [0.8, 0.2]
    stroke: 0.03
answer: 4
