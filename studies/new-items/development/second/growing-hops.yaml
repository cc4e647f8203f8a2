format: matrix-item/2
description: The black bead moves on by one, two, three and more places.
tags: {kind: unusual}
series:
- - shape: circle
    ring: 8
    positions: [2, 3, 4, 5, 6, 7, 8]
    shading: white
  - shape: circle
    ring: 8
    positions: [1]
    shading: black
- - shape: circle
    ring: 8
    positions: [1, 3, 4, 5, 6, 7, 8]
    shading: white
  - shape: circle
    ring: 8
    positions: [2]
    shading: black
- - shape: circle
    ring: 8
    positions: [1, 2, 3, 5, 6, 7, 8]
    shading: white
  - shape: circle
    ring: 8
    positions: [4]
    shading: black
- - shape: circle
    ring: 8
    positions: [1, 2, 3, 4, 5, 6, 8]
    shading: white
  - shape: circle
    ring: 8
    positions: [7]
    shading: black
- - shape: circle
    ring: 8
    positions: [1, 2, 4, 5, 6, 7, 8]
    shading: white
  - shape: circle
    ring: 8
    positions: [3]
    shading: black
- - shape: circle
    ring: 8
    positions: [1, 2, 3, 4, 5, 6, 7]
    shading: white
  - shape: circle
    ring: 8
    positions: [8]
    shading: black
- '?'
options:
- - shape: circle
    ring: 8
    positions: [1, 2, 3, 4, 5, 6, 7]
    shading: white
  - shape: circle
    ring: 8
    positions: [8]
    shading: black
- - shape: circle
    ring: 8
    positions: [1, 2, 3, 4, 5, 7, 8]
    shading: white
  - shape: circle
    ring: 8
    positions: [6]
    shading: black
- - shape: circle
    ring: 8
    positions: [1, 3, 4, 5, 6, 7, 8]
    shading: white
  - shape: circle
    ring: 8
    positions: [2]
    shading: black
- - shape: circle
    ring: 8
    positions: [1, 2, 4, 5, 6, 7, 8]
    shading: white
  - shape: circle
    ring: 8
    positions: [3]
    shading: black
- - shape: circle
    ring: 8
    positions: [1, 2, 3, 4, 6, 7, 8]
    shading: white
  - shape: circle
    ring: 8
    positions: [5]
    shading: black
- - shape: circle
    ring: 8
    positions: [1, 2, 3, 4, 5, 6, 8]
    shading: white
  - shape: circle
    ring: 8
    positions: [7]
    shading: black
- - shape: circle
    ring: 8
    positions: [1, 2, 3, 5, 6, 7, 8]
    shading: white
  - shape: circle
    ring: 8
    positions: [4]
    shading: black
- - shape: circle
    ring: 8
    positions: [2, 3, 4, 5, 6, 7, 8]
    shading: white
  - shape: circle
    ring: 8
    positions: [1]
    shading: black
answer: 2
