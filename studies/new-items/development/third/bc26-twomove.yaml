format: matrix-item/2
description: The disc moves one place clockwise and the star one anticlockwise along rows.
tags: {kind: classic}
matrix:
- - - shape: circle
      size: 0.75
      shading: black
      positions: [1]
      ring: 8
    - shape: star
      size: 0.75
      shading: grey
      positions: [8]
      ring: 8
    - shape: circle
      size: 0.2
      shading: black
      ring: 8
      positions: [2, 3, 4, 5, 6, 7]
  - - shape: circle
      size: 0.75
      shading: black
      positions: [2]
      ring: 8
    - shape: star
      size: 0.75
      shading: grey
      positions: [7]
      ring: 8
    - shape: circle
      size: 0.2
      shading: black
      ring: 8
      positions: [1, 3, 4, 5, 6, 8]
  - - shape: circle
      size: 0.75
      shading: black
      positions: [3]
      ring: 8
    - shape: star
      size: 0.75
      shading: grey
      positions: [6]
      ring: 8
    - shape: circle
      size: 0.2
      shading: black
      ring: 8
      positions: [1, 2, 4, 5, 7, 8]
- - - shape: circle
      size: 0.75
      shading: black
      positions: [5]
      ring: 8
    - shape: star
      size: 0.75
      shading: grey
      positions: [4]
      ring: 8
    - shape: circle
      size: 0.2
      shading: black
      ring: 8
      positions: [1, 2, 3, 6, 7, 8]
  - - shape: circle
      size: 0.75
      shading: black
      positions: [6]
      ring: 8
    - shape: star
      size: 0.75
      shading: grey
      positions: [3]
      ring: 8
    - shape: circle
      size: 0.2
      shading: black
      ring: 8
      positions: [1, 2, 4, 5, 7, 8]
  - - shape: circle
      size: 0.75
      shading: black
      positions: [7]
      ring: 8
    - shape: star
      size: 0.75
      shading: grey
      positions: [2]
      ring: 8
    - shape: circle
      size: 0.2
      shading: black
      ring: 8
      positions: [1, 3, 4, 5, 6, 8]
- - - shape: circle
      size: 0.75
      shading: black
      positions: [2]
      ring: 8
    - shape: star
      size: 0.75
      shading: grey
      positions: [1]
      ring: 8
    - shape: circle
      size: 0.2
      shading: black
      ring: 8
      positions: [3, 4, 5, 6, 7, 8]
  - - shape: circle
      size: 0.75
      shading: black
      positions: [3]
      ring: 8
    - shape: star
      size: 0.75
      shading: grey
      positions: [8]
      ring: 8
    - shape: circle
      size: 0.2
      shading: black
      ring: 8
      positions: [1, 2, 4, 5, 6, 7]
  - '?'
options:
- - shape: circle
    size: 0.75
    shading: black
    positions: [5]
    ring: 8
  - shape: star
    size: 0.75
    shading: grey
    positions: [8]
    ring: 8
  - shape: circle
    size: 0.2
    shading: black
    ring: 8
    positions: [1, 2, 3, 4, 6, 7]
- - shape: circle
    size: 0.75
    shading: black
    positions: [3]
    ring: 8
  - shape: star
    size: 0.75
    shading: grey
    positions: [7]
    ring: 8
  - shape: circle
    size: 0.2
    shading: black
    ring: 8
    positions: [1, 2, 4, 5, 6, 8]
- - shape: circle
    size: 0.75
    shading: black
    positions: [5]
    ring: 8
  - shape: star
    size: 0.75
    shading: grey
    positions: [7]
    ring: 8
  - shape: circle
    size: 0.2
    shading: black
    ring: 8
    positions: [1, 2, 3, 4, 6, 8]
- - shape: circle
    size: 0.75
    shading: black
    positions: [3]
    ring: 8
  - shape: star
    size: 0.75
    shading: grey
    positions: [8]
    ring: 8
  - shape: circle
    size: 0.2
    shading: black
    ring: 8
    positions: [1, 2, 4, 5, 6, 7]
- - shape: circle
    size: 0.75
    shading: black
    positions: [4]
    ring: 8
  - shape: star
    size: 0.75
    shading: grey
    positions: [8]
    ring: 8
  - shape: circle
    size: 0.2
    shading: black
    ring: 8
    positions: [1, 2, 3, 5, 6, 7]
- - shape: circle
    size: 0.75
    shading: black
    positions: [4]
    ring: 8
  - shape: star
    size: 0.75
    shading: grey
    positions: [7]
    ring: 8
  - shape: circle
    size: 0.2
    shading: black
    ring: 8
    positions: [1, 2, 3, 5, 6, 8]
answer: 6
