format: matrix-item/2
description: The third hand's angle from the top is the sum of the first two angles.
tags: {kind: unusual}
matrix:
- - - {shape: circle, size: 0.8}
    - ends:
      - [0.5, 0.5]
      - [0.755, 0.245]
      stroke: 0.035
    - shape: circle
      size: 0.06
      shading: black
      at: [0.5, 0.1]
  - - {shape: circle, size: 0.8}
    - ends:
      - [0.5, 0.5]
      - [0.86, 0.5]
      stroke: 0.035
    - shape: circle
      size: 0.06
      shading: black
      at: [0.5, 0.1]
  - - {shape: circle, size: 0.8}
    - ends:
      - [0.5, 0.5]
      - [0.755, 0.755]
      stroke: 0.035
    - shape: circle
      size: 0.06
      shading: black
      at: [0.5, 0.1]
- - - {shape: circle, size: 0.8}
    - ends:
      - [0.5, 0.5]
      - [0.5, 0.86]
      stroke: 0.035
    - shape: circle
      size: 0.06
      shading: black
      at: [0.5, 0.1]
  - - {shape: circle, size: 0.8}
    - ends:
      - [0.5, 0.5]
      - [0.755, 0.245]
      stroke: 0.035
    - shape: circle
      size: 0.06
      shading: black
      at: [0.5, 0.1]
  - - {shape: circle, size: 0.8}
    - ends:
      - [0.5, 0.5]
      - [0.245, 0.755]
      stroke: 0.035
    - shape: circle
      size: 0.06
      shading: black
      at: [0.5, 0.1]
- - - {shape: circle, size: 0.8}
    - ends:
      - [0.5, 0.5]
      - [0.86, 0.5]
      stroke: 0.035
    - shape: circle
      size: 0.06
      shading: black
      at: [0.5, 0.1]
  - - {shape: circle, size: 0.8}
    - ends:
      - [0.5, 0.5]
      - [0.245, 0.755]
      stroke: 0.035
    - shape: circle
      size: 0.06
      shading: black
      at: [0.5, 0.1]
  - '?'
options:
- - {shape: circle, size: 0.8}
  - ends:
    - [0.5, 0.5]
    - [0.755, 0.755]
    stroke: 0.035
  - shape: circle
    size: 0.06
    shading: black
    at: [0.5, 0.1]
- - {shape: circle, size: 0.8}
  - ends:
    - [0.5, 0.5]
    - [0.755, 0.245]
    stroke: 0.035
  - shape: circle
    size: 0.06
    shading: black
    at: [0.5, 0.1]
- - {shape: circle, size: 0.8}
  - ends:
    - [0.5, 0.5]
    - [0.14, 0.5]
    stroke: 0.035
  - shape: circle
    size: 0.06
    shading: black
    at: [0.5, 0.1]
- - {shape: circle, size: 0.8}
  - ends:
    - [0.5, 0.5]
    - [0.245, 0.755]
    stroke: 0.035
  - shape: circle
    size: 0.06
    shading: black
    at: [0.5, 0.1]
- - {shape: circle, size: 0.8}
  - ends:
    - [0.5, 0.5]
    - [0.5, 0.86]
    stroke: 0.035
  - shape: circle
    size: 0.06
    shading: black
    at: [0.5, 0.1]
- - {shape: circle, size: 0.8}
  - ends:
    - [0.5, 0.5]
    - [0.5, 0.14]
    stroke: 0.035
  - shape: circle
    size: 0.06
    shading: black
    at: [0.5, 0.1]
- - {shape: circle, size: 0.8}
  - ends:
    - [0.5, 0.5]
    - [0.245, 0.245]
    stroke: 0.035
  - shape: circle
    size: 0.06
    shading: black
    at: [0.5, 0.1]
- - {shape: circle, size: 0.8}
  - ends:
    - [0.5, 0.5]
    - [0.86, 0.5]
    stroke: 0.035
  - shape: circle
    size: 0.06
    shading: black
    at: [0.5, 0.1]
answer: 7
