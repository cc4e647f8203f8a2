format: matrix-item/2
description: The pendulum swings to and fro, while its bob alternates between black and white.
tags: {kind: unusual}
series:
- - ends:
    - [0.5, 0.15]
    - [0.5, 0.7]
    layer: -1
  - ends:
    - [0.3, 0.15]
    - [0.7, 0.15]
  - shape: circle
    size: 0.18
    shading: black
    at: [0.5, 0.7]
- - ends:
    - [0.5, 0.15]
    - [0.294, 0.66]
    layer: -1
  - ends:
    - [0.3, 0.15]
    - [0.7, 0.15]
  - shape: circle
    size: 0.18
    shading: white
    at: [0.294, 0.66]
- - ends:
    - [0.5, 0.15]
    - [0.118, 0.546]
    layer: -1
  - ends:
    - [0.3, 0.15]
    - [0.7, 0.15]
  - shape: circle
    size: 0.18
    shading: black
    at: [0.118, 0.546]
- - ends:
    - [0.5, 0.15]
    - [0.294, 0.66]
    layer: -1
  - ends:
    - [0.3, 0.15]
    - [0.7, 0.15]
  - shape: circle
    size: 0.18
    shading: white
    at: [0.294, 0.66]
- - ends:
    - [0.5, 0.15]
    - [0.5, 0.7]
    layer: -1
  - ends:
    - [0.3, 0.15]
    - [0.7, 0.15]
  - shape: circle
    size: 0.18
    shading: black
    at: [0.5, 0.7]
- - ends:
    - [0.5, 0.15]
    - [0.706, 0.66]
    layer: -1
  - ends:
    - [0.3, 0.15]
    - [0.7, 0.15]
  - shape: circle
    size: 0.18
    shading: white
    at: [0.706, 0.66]
- - ends:
    - [0.5, 0.15]
    - [0.882, 0.546]
    layer: -1
  - ends:
    - [0.3, 0.15]
    - [0.7, 0.15]
  - shape: circle
    size: 0.18
    shading: black
    at: [0.882, 0.546]
- '?'
options:
- - ends:
    - [0.5, 0.15]
    - [0.294, 0.66]
    layer: -1
  - ends:
    - [0.3, 0.15]
    - [0.7, 0.15]
  - shape: circle
    size: 0.18
    shading: black
    at: [0.294, 0.66]
- - ends:
    - [0.5, 0.15]
    - [0.882, 0.546]
    layer: -1
  - ends:
    - [0.3, 0.15]
    - [0.7, 0.15]
  - shape: circle
    size: 0.18
    shading: black
    at: [0.882, 0.546]
- - ends:
    - [0.5, 0.15]
    - [0.882, 0.546]
    layer: -1
  - ends:
    - [0.3, 0.15]
    - [0.7, 0.15]
  - shape: circle
    size: 0.18
    shading: white
    at: [0.882, 0.546]
- - ends:
    - [0.5, 0.15]
    - [0.5, 0.7]
    layer: -1
  - ends:
    - [0.3, 0.15]
    - [0.7, 0.15]
  - shape: circle
    size: 0.18
    shading: black
    at: [0.5, 0.7]
- - ends:
    - [0.5, 0.15]
    - [0.294, 0.66]
    layer: -1
  - ends:
    - [0.3, 0.15]
    - [0.7, 0.15]
  - shape: circle
    size: 0.18
    shading: white
    at: [0.294, 0.66]
- - ends:
    - [0.5, 0.15]
    - [0.706, 0.66]
    layer: -1
  - ends:
    - [0.3, 0.15]
    - [0.7, 0.15]
  - shape: circle
    size: 0.18
    shading: black
    at: [0.706, 0.66]
- - ends:
    - [0.5, 0.15]
    - [0.706, 0.66]
    layer: -1
  - ends:
    - [0.3, 0.15]
    - [0.7, 0.15]
  - shape: circle
    size: 0.18
    shading: white
    at: [0.706, 0.66]
- - ends:
    - [0.5, 0.15]
    - [0.5, 0.7]
    layer: -1
  - ends:
    - [0.3, 0.15]
    - [0.7, 0.15]
  - shape: circle
    size: 0.18
    shading: white
    at: [0.5, 0.7]
answer: 7
