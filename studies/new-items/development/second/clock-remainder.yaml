format: matrix-item/2
description: The black dot of the third ring is as many steps from the top as the first two together.
tags: {kind: unusual}
matrix:
- - - shape: circle
      ring: 6
      positions: [1, 3, 4, 5, 6]
      shading: white
    - shape: circle
      ring: 6
      positions: [2]
      shading: black
  - - shape: circle
      ring: 6
      positions: [1, 2, 4, 5, 6]
      shading: white
    - shape: circle
      ring: 6
      positions: [3]
      shading: black
  - - shape: circle
      ring: 6
      positions: [1, 2, 3, 5, 6]
      shading: white
    - shape: circle
      ring: 6
      positions: [4]
      shading: black
- - - shape: circle
      ring: 6
      positions: [1, 2, 3, 4, 6]
      shading: white
    - shape: circle
      ring: 6
      positions: [5]
      shading: black
  - - shape: circle
      ring: 6
      positions: [1, 3, 4, 5, 6]
      shading: white
    - shape: circle
      ring: 6
      positions: [2]
      shading: black
  - - shape: circle
      ring: 6
      positions: [1, 2, 3, 4, 5]
      shading: white
    - shape: circle
      ring: 6
      positions: [6]
      shading: black
- - - shape: circle
      ring: 6
      positions: [1, 2, 3, 5, 6]
      shading: white
    - shape: circle
      ring: 6
      positions: [4]
      shading: black
  - - shape: circle
      ring: 6
      positions: [1, 2, 3, 4, 5]
      shading: white
    - shape: circle
      ring: 6
      positions: [6]
      shading: black
  - '?'
options:
- - shape: circle
    ring: 6
    positions: [1, 2, 3, 4, 6]
    shading: white
  - shape: circle
    ring: 6
    positions: [5]
    shading: black
- - shape: circle
    ring: 6
    positions: [1, 2, 4, 5, 6]
    shading: white
  - shape: circle
    ring: 6
    positions: [3]
    shading: black
- - shape: circle
    ring: 6
    positions: [1, 3, 4, 5, 6]
    shading: white
  - shape: circle
    ring: 6
    positions: [2]
    shading: black
- - shape: circle
    ring: 6
    positions: [1, 2, 3, 5, 6]
    shading: white
  - shape: circle
    ring: 6
    positions: [4]
    shading: black
- - shape: circle
    ring: 6
    positions: [2, 3, 4, 5, 6]
    shading: white
  - shape: circle
    ring: 6
    positions: [1]
    shading: black
- - shape: circle
    ring: 6
    positions: [1, 2, 3, 4, 5]
    shading: white
  - shape: circle
    ring: 6
    positions: [6]
    shading: black
answer: 2
