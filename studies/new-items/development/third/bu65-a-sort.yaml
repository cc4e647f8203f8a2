format: matrix-item/2
description: The bars are sorted from shortest to tallest.
tags: {kind: unusual}
analogy:
- - path: M0,0 H1 V3 H0 Z
    size: 0.42
    shading: grey
    at: [0.185, 0.67]
  - path: M0,0 H1 V1 H0 Z
    size: 0.14
    shading: grey
    at: [0.395, 0.81]
  - path: M0,0 H1 V4 H0 Z
    size: 0.56
    shading: grey
    at: [0.605, 0.6]
  - path: M0,0 H1 V2 H0 Z
    size: 0.28
    shading: grey
    at: [0.815, 0.74]
- - path: M0,0 H1 V1 H0 Z
    size: 0.14
    shading: grey
    at: [0.185, 0.81]
  - path: M0,0 H1 V2 H0 Z
    size: 0.28
    shading: grey
    at: [0.395, 0.74]
  - path: M0,0 H1 V3 H0 Z
    size: 0.42
    shading: grey
    at: [0.605, 0.67]
  - path: M0,0 H1 V4 H0 Z
    size: 0.56
    shading: grey
    at: [0.815, 0.6]
- - path: M0,0 H1 V2 H0 Z
    size: 0.28
    shading: grey
    at: [0.185, 0.74]
  - path: M0,0 H1 V5 H0 Z
    size: 0.7
    shading: grey
    at: [0.395, 0.53]
  - path: M0,0 H1 V1 H0 Z
    size: 0.14
    shading: grey
    at: [0.605, 0.81]
  - path: M0,0 H1 V4 H0 Z
    size: 0.56
    shading: grey
    at: [0.815, 0.6]
- '?'
options:
- - path: M0,0 H1 V5 H0 Z
    size: 0.7
    shading: grey
    at: [0.185, 0.53]
  - path: M0,0 H1 V1 H0 Z
    size: 0.14
    shading: grey
    at: [0.395, 0.81]
  - path: M0,0 H1 V4 H0 Z
    size: 0.56
    shading: grey
    at: [0.605, 0.6]
  - path: M0,0 H1 V2 H0 Z
    size: 0.28
    shading: grey
    at: [0.815, 0.74]
- - path: M0,0 H1 V4 H0 Z
    size: 0.56
    shading: grey
    at: [0.185, 0.6]
  - path: M0,0 H1 V1 H0 Z
    size: 0.14
    shading: grey
    at: [0.395, 0.81]
  - path: M0,0 H1 V5 H0 Z
    size: 0.7
    shading: grey
    at: [0.605, 0.53]
  - path: M0,0 H1 V2 H0 Z
    size: 0.28
    shading: grey
    at: [0.815, 0.74]
- - path: M0,0 H1 V1 H0 Z
    size: 0.14
    shading: grey
    at: [0.185, 0.81]
  - path: M0,0 H1 V4 H0 Z
    size: 0.56
    shading: grey
    at: [0.395, 0.6]
  - path: M0,0 H1 V2 H0 Z
    size: 0.28
    shading: grey
    at: [0.605, 0.74]
  - path: M0,0 H1 V5 H0 Z
    size: 0.7
    shading: grey
    at: [0.815, 0.53]
- - path: M0,0 H1 V2 H0 Z
    size: 0.28
    shading: grey
    at: [0.185, 0.74]
  - path: M0,0 H1 V1 H0 Z
    size: 0.14
    shading: grey
    at: [0.395, 0.81]
  - path: M0,0 H1 V5 H0 Z
    size: 0.7
    shading: grey
    at: [0.605, 0.53]
  - path: M0,0 H1 V4 H0 Z
    size: 0.56
    shading: grey
    at: [0.815, 0.6]
- - path: M0,0 H1 V1 H0 Z
    size: 0.14
    shading: grey
    at: [0.185, 0.81]
  - path: M0,0 H1 V2 H0 Z
    size: 0.28
    shading: grey
    at: [0.395, 0.74]
  - path: M0,0 H1 V4 H0 Z
    size: 0.56
    shading: grey
    at: [0.605, 0.6]
  - path: M0,0 H1 V5 H0 Z
    size: 0.7
    shading: grey
    at: [0.815, 0.53]
- - path: M0,0 H1 V5 H0 Z
    size: 0.7
    shading: grey
    at: [0.185, 0.53]
  - path: M0,0 H1 V4 H0 Z
    size: 0.56
    shading: grey
    at: [0.395, 0.6]
  - path: M0,0 H1 V2 H0 Z
    size: 0.28
    shading: grey
    at: [0.605, 0.74]
  - path: M0,0 H1 V1 H0 Z
    size: 0.14
    shading: grey
    at: [0.815, 0.81]
answer: 5
