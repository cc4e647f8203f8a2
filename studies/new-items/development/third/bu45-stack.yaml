format: matrix-item/2
description: The third bar is as tall as the first two stacked, and has the shade of the second.
tags: {kind: unusual}
matrix:
- - - path: M0,0 H1 V2 H0 Z
      size: 0.28
      shading: white
      at: [0.5, 0.74]
  - - path: M0,0 H1 V2 H0 Z
      size: 0.28
      shading: black
      at: [0.5, 0.74]
  - - path: M0,0 H1 V4 H0 Z
      size: 0.56
      shading: black
      at: [0.5, 0.6]
- - - path: M0,0 H1 V1 H0 Z
      size: 0.14
      shading: black
      at: [0.5, 0.81]
  - - path: M0,0 H1 V2 H0 Z
      size: 0.28
      shading: grey
      at: [0.5, 0.74]
  - - path: M0,0 H1 V3 H0 Z
      size: 0.42
      shading: grey
      at: [0.5, 0.67]
- - - path: M0,0 H1 V3 H0 Z
      size: 0.42
      shading: grey
      at: [0.5, 0.67]
  - - path: M0,0 H1 V2 H0 Z
      size: 0.28
      shading: white
      at: [0.5, 0.74]
  - '?'
options:
- - path: M0,0 H1 V1 H0 Z
    size: 0.14
    shading: grey
    at: [0.5, 0.81]
- - path: M0,0 H1 V3 H0 Z
    size: 0.42
    shading: grey
    at: [0.5, 0.67]
- - path: M0,0 H1 V5 H0 Z
    size: 0.7
    shading: grey
    at: [0.5, 0.53]
- - path: M0,0 H1 V1 H0 Z
    size: 0.14
    shading: white
    at: [0.5, 0.81]
- - path: M0,0 H1 V3 H0 Z
    size: 0.42
    shading: white
    at: [0.5, 0.67]
- - path: M0,0 H1 V5 H0 Z
    size: 0.7
    shading: white
    at: [0.5, 0.53]
answer: 6
