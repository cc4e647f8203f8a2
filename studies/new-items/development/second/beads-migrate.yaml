format: matrix-item/2
description: One bead passes from top to bottom at each step, and the two rows trade shades.
tags: {kind: unusual}
series:
- - ends:
    - [0.05, 0.5]
    - [0.95, 0.5]
  - shape: circle
    size: 0.11
    shading: black
    at: [0.11, 0.28]
  - shape: circle
    size: 0.11
    shading: black
    at: [0.24, 0.28]
  - shape: circle
    size: 0.11
    shading: black
    at: [0.37, 0.28]
  - shape: circle
    size: 0.11
    shading: black
    at: [0.5, 0.28]
  - shape: circle
    size: 0.11
    shading: black
    at: [0.63, 0.28]
  - shape: circle
    size: 0.11
    shading: black
    at: [0.76, 0.28]
  - shape: circle
    size: 0.11
    shading: black
    at: [0.89, 0.28]
- - ends:
    - [0.05, 0.5]
    - [0.95, 0.5]
  - shape: circle
    size: 0.11
    shading: white
    at: [0.175, 0.28]
  - shape: circle
    size: 0.11
    shading: white
    at: [0.305, 0.28]
  - shape: circle
    size: 0.11
    shading: white
    at: [0.435, 0.28]
  - shape: circle
    size: 0.11
    shading: white
    at: [0.565, 0.28]
  - shape: circle
    size: 0.11
    shading: white
    at: [0.695, 0.28]
  - shape: circle
    size: 0.11
    shading: white
    at: [0.825, 0.28]
  - shape: circle
    size: 0.11
    shading: black
    at: [0.5, 0.72]
- - ends:
    - [0.05, 0.5]
    - [0.95, 0.5]
  - shape: circle
    size: 0.11
    shading: black
    at: [0.24, 0.28]
  - shape: circle
    size: 0.11
    shading: black
    at: [0.37, 0.28]
  - shape: circle
    size: 0.11
    shading: black
    at: [0.5, 0.28]
  - shape: circle
    size: 0.11
    shading: black
    at: [0.63, 0.28]
  - shape: circle
    size: 0.11
    shading: black
    at: [0.76, 0.28]
  - shape: circle
    size: 0.11
    shading: white
    at: [0.435, 0.72]
  - shape: circle
    size: 0.11
    shading: white
    at: [0.565, 0.72]
- - ends:
    - [0.05, 0.5]
    - [0.95, 0.5]
  - shape: circle
    size: 0.11
    shading: white
    at: [0.305, 0.28]
  - shape: circle
    size: 0.11
    shading: white
    at: [0.435, 0.28]
  - shape: circle
    size: 0.11
    shading: white
    at: [0.565, 0.28]
  - shape: circle
    size: 0.11
    shading: white
    at: [0.695, 0.28]
  - shape: circle
    size: 0.11
    shading: black
    at: [0.37, 0.72]
  - shape: circle
    size: 0.11
    shading: black
    at: [0.5, 0.72]
  - shape: circle
    size: 0.11
    shading: black
    at: [0.63, 0.72]
- - ends:
    - [0.05, 0.5]
    - [0.95, 0.5]
  - shape: circle
    size: 0.11
    shading: black
    at: [0.37, 0.28]
  - shape: circle
    size: 0.11
    shading: black
    at: [0.5, 0.28]
  - shape: circle
    size: 0.11
    shading: black
    at: [0.63, 0.28]
  - shape: circle
    size: 0.11
    shading: white
    at: [0.305, 0.72]
  - shape: circle
    size: 0.11
    shading: white
    at: [0.435, 0.72]
  - shape: circle
    size: 0.11
    shading: white
    at: [0.565, 0.72]
  - shape: circle
    size: 0.11
    shading: white
    at: [0.695, 0.72]
- '?'
options:
- - ends:
    - [0.05, 0.5]
    - [0.95, 0.5]
  - shape: circle
    size: 0.11
    shading: black
    at: [0.37, 0.28]
  - shape: circle
    size: 0.11
    shading: black
    at: [0.5, 0.28]
  - shape: circle
    size: 0.11
    shading: black
    at: [0.63, 0.28]
  - shape: circle
    size: 0.11
    shading: white
    at: [0.305, 0.72]
  - shape: circle
    size: 0.11
    shading: white
    at: [0.435, 0.72]
  - shape: circle
    size: 0.11
    shading: white
    at: [0.565, 0.72]
  - shape: circle
    size: 0.11
    shading: white
    at: [0.695, 0.72]
- - ends:
    - [0.05, 0.5]
    - [0.95, 0.5]
  - shape: circle
    size: 0.11
    shading: white
    at: [0.5, 0.28]
  - shape: circle
    size: 0.11
    shading: black
    at: [0.175, 0.72]
  - shape: circle
    size: 0.11
    shading: black
    at: [0.305, 0.72]
  - shape: circle
    size: 0.11
    shading: black
    at: [0.435, 0.72]
  - shape: circle
    size: 0.11
    shading: black
    at: [0.565, 0.72]
  - shape: circle
    size: 0.11
    shading: black
    at: [0.695, 0.72]
  - shape: circle
    size: 0.11
    shading: black
    at: [0.825, 0.72]
- - ends:
    - [0.05, 0.5]
    - [0.95, 0.5]
  - shape: circle
    size: 0.11
    shading: white
    at: [0.37, 0.28]
  - shape: circle
    size: 0.11
    shading: white
    at: [0.5, 0.28]
  - shape: circle
    size: 0.11
    shading: white
    at: [0.63, 0.28]
  - shape: circle
    size: 0.11
    shading: black
    at: [0.305, 0.72]
  - shape: circle
    size: 0.11
    shading: black
    at: [0.435, 0.72]
  - shape: circle
    size: 0.11
    shading: black
    at: [0.565, 0.72]
  - shape: circle
    size: 0.11
    shading: black
    at: [0.695, 0.72]
- - ends:
    - [0.05, 0.5]
    - [0.95, 0.5]
  - shape: circle
    size: 0.11
    shading: white
    at: [0.435, 0.28]
  - shape: circle
    size: 0.11
    shading: white
    at: [0.565, 0.28]
  - shape: circle
    size: 0.11
    shading: black
    at: [0.24, 0.72]
  - shape: circle
    size: 0.11
    shading: black
    at: [0.37, 0.72]
  - shape: circle
    size: 0.11
    shading: black
    at: [0.5, 0.72]
  - shape: circle
    size: 0.11
    shading: black
    at: [0.63, 0.72]
  - shape: circle
    size: 0.11
    shading: black
    at: [0.76, 0.72]
- - ends:
    - [0.05, 0.5]
    - [0.95, 0.5]
  - shape: circle
    size: 0.11
    shading: black
    at: [0.435, 0.28]
  - shape: circle
    size: 0.11
    shading: black
    at: [0.565, 0.28]
  - shape: circle
    size: 0.11
    shading: white
    at: [0.24, 0.72]
  - shape: circle
    size: 0.11
    shading: white
    at: [0.37, 0.72]
  - shape: circle
    size: 0.11
    shading: white
    at: [0.5, 0.72]
  - shape: circle
    size: 0.11
    shading: white
    at: [0.63, 0.72]
  - shape: circle
    size: 0.11
    shading: white
    at: [0.76, 0.72]
- - ends:
    - [0.05, 0.5]
    - [0.95, 0.5]
  - shape: circle
    size: 0.11
    shading: black
    at: [0.5, 0.28]
  - shape: circle
    size: 0.11
    shading: white
    at: [0.175, 0.72]
  - shape: circle
    size: 0.11
    shading: white
    at: [0.305, 0.72]
  - shape: circle
    size: 0.11
    shading: white
    at: [0.435, 0.72]
  - shape: circle
    size: 0.11
    shading: white
    at: [0.565, 0.72]
  - shape: circle
    size: 0.11
    shading: white
    at: [0.695, 0.72]
  - shape: circle
    size: 0.11
    shading: white
    at: [0.825, 0.72]
- - ends:
    - [0.05, 0.5]
    - [0.95, 0.5]
  - shape: circle
    size: 0.11
    shading: black
    at: [0.305, 0.28]
  - shape: circle
    size: 0.11
    shading: black
    at: [0.435, 0.28]
  - shape: circle
    size: 0.11
    shading: black
    at: [0.565, 0.28]
  - shape: circle
    size: 0.11
    shading: black
    at: [0.695, 0.28]
  - shape: circle
    size: 0.11
    shading: white
    at: [0.37, 0.72]
  - shape: circle
    size: 0.11
    shading: white
    at: [0.5, 0.72]
  - shape: circle
    size: 0.11
    shading: white
    at: [0.63, 0.72]
- - ends:
    - [0.05, 0.5]
    - [0.95, 0.5]
  - shape: circle
    size: 0.11
    shading: white
    at: [0.305, 0.28]
  - shape: circle
    size: 0.11
    shading: white
    at: [0.435, 0.28]
  - shape: circle
    size: 0.11
    shading: white
    at: [0.565, 0.28]
  - shape: circle
    size: 0.11
    shading: white
    at: [0.695, 0.28]
  - shape: circle
    size: 0.11
    shading: black
    at: [0.37, 0.72]
  - shape: circle
    size: 0.11
    shading: black
    at: [0.5, 0.72]
  - shape: circle
    size: 0.11
    shading: black
    at: [0.63, 0.72]
answer: 4
