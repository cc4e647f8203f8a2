format: matrix-item/2
description: The black bead moves two places clockwise along each row.
tags: {kind: classic}
matrix:
- - - shape: circle
      size: 0.75
      shading: black
      positions: [1]
      ring: 8
    - shape: circle
      size: 0.75
      shading: white
      positions: [2, 3, 4, 5, 6, 7, 8]
      ring: 8
  - - shape: circle
      size: 0.75
      shading: black
      positions: [3]
      ring: 8
    - shape: circle
      size: 0.75
      shading: white
      positions: [1, 2, 4, 5, 6, 7, 8]
      ring: 8
  - - shape: circle
      size: 0.75
      shading: black
      positions: [5]
      ring: 8
    - shape: circle
      size: 0.75
      shading: white
      positions: [1, 2, 3, 4, 6, 7, 8]
      ring: 8
- - - shape: circle
      size: 0.75
      shading: black
      positions: [4]
      ring: 8
    - shape: circle
      size: 0.75
      shading: white
      positions: [1, 2, 3, 5, 6, 7, 8]
      ring: 8
  - - shape: circle
      size: 0.75
      shading: black
      positions: [6]
      ring: 8
    - shape: circle
      size: 0.75
      shading: white
      positions: [1, 2, 3, 4, 5, 7, 8]
      ring: 8
  - - shape: circle
      size: 0.75
      shading: black
      positions: [8]
      ring: 8
    - shape: circle
      size: 0.75
      shading: white
      positions: [1, 2, 3, 4, 5, 6, 7]
      ring: 8
- - - shape: circle
      size: 0.75
      shading: black
      positions: [6]
      ring: 8
    - shape: circle
      size: 0.75
      shading: white
      positions: [1, 2, 3, 4, 5, 7, 8]
      ring: 8
  - - shape: circle
      size: 0.75
      shading: black
      positions: [8]
      ring: 8
    - shape: circle
      size: 0.75
      shading: white
      positions: [1, 2, 3, 4, 5, 6, 7]
      ring: 8
  - '?'
options:
- - shape: circle
    size: 0.75
    shading: black
    positions: [1]
    ring: 8
  - shape: circle
    size: 0.75
    shading: white
    positions: [2, 3, 4, 5, 6, 7, 8]
    ring: 8
- - shape: circle
    size: 0.75
    shading: black
    positions: [3]
    ring: 8
  - shape: circle
    size: 0.75
    shading: white
    positions: [1, 2, 4, 5, 6, 7, 8]
    ring: 8
- - shape: circle
    size: 0.75
    shading: black
    positions: [2]
    ring: 8
  - shape: circle
    size: 0.75
    shading: white
    positions: [1, 3, 4, 5, 6, 7, 8]
    ring: 8
- - shape: circle
    size: 0.75
    shading: black
    positions: [7]
    ring: 8
  - shape: circle
    size: 0.75
    shading: white
    positions: [1, 2, 3, 4, 5, 6, 8]
    ring: 8
- - shape: circle
    size: 0.75
    shading: black
    positions: [4]
    ring: 8
  - shape: circle
    size: 0.75
    shading: white
    positions: [1, 2, 3, 5, 6, 7, 8]
    ring: 8
- - shape: circle
    size: 0.75
    shading: black
    positions: [6]
    ring: 8
  - shape: circle
    size: 0.75
    shading: white
    positions: [1, 2, 3, 4, 5, 7, 8]
    ring: 8
- - shape: circle
    size: 0.75
    shading: black
    positions: [8]
    ring: 8
  - shape: circle
    size: 0.75
    shading: white
    positions: [1, 2, 3, 4, 5, 6, 7]
    ring: 8
- - shape: circle
    size: 0.75
    shading: black
    positions: [5]
    ring: 8
  - shape: circle
    size: 0.75
    shading: white
    positions: [1, 2, 3, 4, 6, 7, 8]
    ring: 8
answer: 3
