format: matrix-item/2
description: One unit passes from the left bar to the right bar each time while the middle bar alternates.
tags: {kind: unusual}
series:
- - path: M0,0 H1 V5 H0 Z
    size: 0.7
    shading: grey
    at: [0.29, 0.53]
  - path: M0,0 H1 V2 H0 Z
    size: 0.28
    shading: grey
    at: [0.5, 0.74]
  - path: M0,0 H1 V1 H0 Z
    size: 0.14
    shading: grey
    at: [0.71, 0.81]
- - path: M0,0 H1 V4 H0 Z
    size: 0.56
    shading: grey
    at: [0.29, 0.6]
  - path: M0,0 H1 V4 H0 Z
    size: 0.56
    shading: grey
    at: [0.5, 0.6]
  - path: M0,0 H1 V2 H0 Z
    size: 0.28
    shading: grey
    at: [0.71, 0.74]
- - path: M0,0 H1 V3 H0 Z
    size: 0.42
    shading: grey
    at: [0.29, 0.67]
  - path: M0,0 H1 V2 H0 Z
    size: 0.28
    shading: grey
    at: [0.5, 0.74]
  - path: M0,0 H1 V3 H0 Z
    size: 0.42
    shading: grey
    at: [0.71, 0.67]
- - path: M0,0 H1 V2 H0 Z
    size: 0.28
    shading: grey
    at: [0.29, 0.74]
  - path: M0,0 H1 V4 H0 Z
    size: 0.56
    shading: grey
    at: [0.5, 0.6]
  - path: M0,0 H1 V4 H0 Z
    size: 0.56
    shading: grey
    at: [0.71, 0.6]
- '?'
options:
- - path: M0,0 H1 V1 H0 Z
    size: 0.14
    shading: grey
    at: [0.29, 0.81]
  - path: M0,0 H1 V4 H0 Z
    size: 0.56
    shading: grey
    at: [0.5, 0.6]
  - path: M0,0 H1 V4 H0 Z
    size: 0.56
    shading: grey
    at: [0.71, 0.6]
- - path: M0,0 H1 V1 H0 Z
    size: 0.14
    shading: grey
    at: [0.29, 0.81]
  - path: M0,0 H1 V2 H0 Z
    size: 0.28
    shading: grey
    at: [0.5, 0.74]
  - path: M0,0 H1 V4 H0 Z
    size: 0.56
    shading: grey
    at: [0.71, 0.6]
- - path: M0,0 H1 V2 H0 Z
    size: 0.28
    shading: grey
    at: [0.29, 0.74]
  - path: M0,0 H1 V2 H0 Z
    size: 0.28
    shading: grey
    at: [0.5, 0.74]
  - path: M0,0 H1 V4 H0 Z
    size: 0.56
    shading: grey
    at: [0.71, 0.6]
- - path: M0,0 H1 V2 H0 Z
    size: 0.28
    shading: grey
    at: [0.29, 0.74]
  - path: M0,0 H1 V4 H0 Z
    size: 0.56
    shading: grey
    at: [0.5, 0.6]
  - path: M0,0 H1 V4 H0 Z
    size: 0.56
    shading: grey
    at: [0.71, 0.6]
- - path: M0,0 H1 V1 H0 Z
    size: 0.14
    shading: grey
    at: [0.29, 0.81]
  - path: M0,0 H1 V2 H0 Z
    size: 0.28
    shading: grey
    at: [0.5, 0.74]
  - path: M0,0 H1 V5 H0 Z
    size: 0.7
    shading: grey
    at: [0.71, 0.53]
- - path: M0,0 H1 V2 H0 Z
    size: 0.28
    shading: grey
    at: [0.29, 0.74]
  - path: M0,0 H1 V2 H0 Z
    size: 0.28
    shading: grey
    at: [0.5, 0.74]
  - path: M0,0 H1 V5 H0 Z
    size: 0.7
    shading: grey
    at: [0.71, 0.53]
- - path: M0,0 H1 V2 H0 Z
    size: 0.28
    shading: grey
    at: [0.29, 0.74]
  - path: M0,0 H1 V4 H0 Z
    size: 0.56
    shading: grey
    at: [0.5, 0.6]
  - path: M0,0 H1 V5 H0 Z
    size: 0.7
    shading: grey
    at: [0.71, 0.53]
- - path: M0,0 H1 V1 H0 Z
    size: 0.14
    shading: grey
    at: [0.29, 0.81]
  - path: M0,0 H1 V4 H0 Z
    size: 0.56
    shading: grey
    at: [0.5, 0.6]
  - path: M0,0 H1 V5 H0 Z
    size: 0.7
    shading: grey
    at: [0.71, 0.53]
answer: 5
