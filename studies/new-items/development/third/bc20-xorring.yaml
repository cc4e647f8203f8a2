format: matrix-item/2
description: A bead is black in the third cell if black in exactly one of the others.
tags: {kind: classic}
matrix:
- - - shape: circle
      size: 0.75
      shading: black
      positions: [1, 2, 3, 4]
      ring: 8
    - shape: circle
      size: 0.75
      shading: white
      positions: [5, 6, 7, 8]
      ring: 8
  - - shape: circle
      size: 0.75
      shading: black
      positions: [3, 4, 5, 6]
      ring: 8
    - shape: circle
      size: 0.75
      shading: white
      positions: [1, 2, 7, 8]
      ring: 8
  - - shape: circle
      size: 0.75
      shading: black
      positions: [1, 2, 5, 6]
      ring: 8
    - shape: circle
      size: 0.75
      shading: white
      positions: [3, 4, 7, 8]
      ring: 8
- - - shape: circle
      size: 0.75
      shading: black
      positions: [1, 5, 8]
      ring: 8
    - shape: circle
      size: 0.75
      shading: white
      positions: [2, 3, 4, 6, 7]
      ring: 8
  - - shape: circle
      size: 0.75
      shading: black
      positions: [1, 2, 6, 7]
      ring: 8
    - shape: circle
      size: 0.75
      shading: white
      positions: [3, 4, 5, 8]
      ring: 8
  - - shape: circle
      size: 0.75
      shading: black
      positions: [2, 5, 6, 7, 8]
      ring: 8
    - shape: circle
      size: 0.75
      shading: white
      positions: [1, 3, 4]
      ring: 8
- - - shape: circle
      size: 0.75
      shading: black
      positions: [2, 3, 5, 7]
      ring: 8
    - shape: circle
      size: 0.75
      shading: white
      positions: [1, 4, 6, 8]
      ring: 8
  - - shape: circle
      size: 0.75
      shading: black
      positions: [3, 4, 7, 8]
      ring: 8
    - shape: circle
      size: 0.75
      shading: white
      positions: [1, 2, 5, 6]
      ring: 8
  - '?'
options:
- - shape: circle
    size: 0.75
    shading: black
    positions: [2, 4]
    ring: 8
  - shape: circle
    size: 0.75
    shading: white
    positions: [1, 3, 5, 6, 7, 8]
    ring: 8
- - shape: circle
    size: 0.75
    shading: black
    positions: [2, 3, 4, 5]
    ring: 8
  - shape: circle
    size: 0.75
    shading: white
    positions: [1, 6, 7, 8]
    ring: 8
- - shape: circle
    size: 0.75
    shading: black
    positions: [2, 3, 4, 8]
    ring: 8
  - shape: circle
    size: 0.75
    shading: white
    positions: [1, 5, 6, 7]
    ring: 8
- - shape: circle
    size: 0.75
    shading: black
    positions: [2, 3, 4]
    ring: 8
  - shape: circle
    size: 0.75
    shading: white
    positions: [1, 5, 6, 7, 8]
    ring: 8
- - shape: circle
    size: 0.75
    shading: black
    positions: [2, 4, 5]
    ring: 8
  - shape: circle
    size: 0.75
    shading: white
    positions: [1, 3, 6, 7, 8]
    ring: 8
- - shape: circle
    size: 0.75
    shading: black
    positions: [2, 4, 8]
    ring: 8
  - shape: circle
    size: 0.75
    shading: white
    positions: [1, 3, 5, 6, 7]
    ring: 8
- - shape: circle
    size: 0.75
    shading: black
    positions: [2, 4, 5, 8]
    ring: 8
  - shape: circle
    size: 0.75
    shading: white
    positions: [1, 3, 6, 7]
    ring: 8
- - shape: circle
    size: 0.75
    shading: black
    positions: [2, 3, 4, 5, 8]
    ring: 8
  - shape: circle
    size: 0.75
    shading: white
    positions: [1, 6, 7]
    ring: 8
answer: 7
