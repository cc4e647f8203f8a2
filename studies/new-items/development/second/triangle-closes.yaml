format: matrix-item/2
description: The three lines of a row together close a triangle.
tags: {kind: unusual}
matrix:
- - - shape: dot
      size: 0.05
      at: [0.2, 0.2]
    - shape: dot
      size: 0.05
      at: [0.5, 0.2]
    - shape: dot
      size: 0.05
      at: [0.8, 0.2]
    - shape: dot
      size: 0.05
      at: [0.2, 0.5]
    - shape: dot
      size: 0.05
      at: [0.5, 0.5]
    - shape: dot
      size: 0.05
      at: [0.8, 0.5]
    - shape: dot
      size: 0.05
      at: [0.2, 0.8]
    - shape: dot
      size: 0.05
      at: [0.5, 0.8]
    - shape: dot
      size: 0.05
      at: [0.8, 0.8]
    - ends:
      - [0.2, 0.2]
      - [0.8, 0.2]
      stroke: 0.03
  - - shape: dot
      size: 0.05
      at: [0.2, 0.2]
    - shape: dot
      size: 0.05
      at: [0.5, 0.2]
    - shape: dot
      size: 0.05
      at: [0.8, 0.2]
    - shape: dot
      size: 0.05
      at: [0.2, 0.5]
    - shape: dot
      size: 0.05
      at: [0.5, 0.5]
    - shape: dot
      size: 0.05
      at: [0.8, 0.5]
    - shape: dot
      size: 0.05
      at: [0.2, 0.8]
    - shape: dot
      size: 0.05
      at: [0.5, 0.8]
    - shape: dot
      size: 0.05
      at: [0.8, 0.8]
    - ends:
      - [0.8, 0.2]
      - [0.5, 0.8]
      stroke: 0.03
  - - shape: dot
      size: 0.05
      at: [0.2, 0.2]
    - shape: dot
      size: 0.05
      at: [0.5, 0.2]
    - shape: dot
      size: 0.05
      at: [0.8, 0.2]
    - shape: dot
      size: 0.05
      at: [0.2, 0.5]
    - shape: dot
      size: 0.05
      at: [0.5, 0.5]
    - shape: dot
      size: 0.05
      at: [0.8, 0.5]
    - shape: dot
      size: 0.05
      at: [0.2, 0.8]
    - shape: dot
      size: 0.05
      at: [0.5, 0.8]
    - shape: dot
      size: 0.05
      at: [0.8, 0.8]
    - ends:
      - [0.5, 0.8]
      - [0.2, 0.2]
      stroke: 0.03
- - - shape: dot
      size: 0.05
      at: [0.2, 0.2]
    - shape: dot
      size: 0.05
      at: [0.5, 0.2]
    - shape: dot
      size: 0.05
      at: [0.8, 0.2]
    - shape: dot
      size: 0.05
      at: [0.2, 0.5]
    - shape: dot
      size: 0.05
      at: [0.5, 0.5]
    - shape: dot
      size: 0.05
      at: [0.8, 0.5]
    - shape: dot
      size: 0.05
      at: [0.2, 0.8]
    - shape: dot
      size: 0.05
      at: [0.5, 0.8]
    - shape: dot
      size: 0.05
      at: [0.8, 0.8]
    - ends:
      - [0.5, 0.2]
      - [0.2, 0.8]
      stroke: 0.03
  - - shape: dot
      size: 0.05
      at: [0.2, 0.2]
    - shape: dot
      size: 0.05
      at: [0.5, 0.2]
    - shape: dot
      size: 0.05
      at: [0.8, 0.2]
    - shape: dot
      size: 0.05
      at: [0.2, 0.5]
    - shape: dot
      size: 0.05
      at: [0.5, 0.5]
    - shape: dot
      size: 0.05
      at: [0.8, 0.5]
    - shape: dot
      size: 0.05
      at: [0.2, 0.8]
    - shape: dot
      size: 0.05
      at: [0.5, 0.8]
    - shape: dot
      size: 0.05
      at: [0.8, 0.8]
    - ends:
      - [0.2, 0.8]
      - [0.8, 0.8]
      stroke: 0.03
  - - shape: dot
      size: 0.05
      at: [0.2, 0.2]
    - shape: dot
      size: 0.05
      at: [0.5, 0.2]
    - shape: dot
      size: 0.05
      at: [0.8, 0.2]
    - shape: dot
      size: 0.05
      at: [0.2, 0.5]
    - shape: dot
      size: 0.05
      at: [0.5, 0.5]
    - shape: dot
      size: 0.05
      at: [0.8, 0.5]
    - shape: dot
      size: 0.05
      at: [0.2, 0.8]
    - shape: dot
      size: 0.05
      at: [0.5, 0.8]
    - shape: dot
      size: 0.05
      at: [0.8, 0.8]
    - ends:
      - [0.8, 0.8]
      - [0.5, 0.2]
      stroke: 0.03
- - - shape: dot
      size: 0.05
      at: [0.2, 0.2]
    - shape: dot
      size: 0.05
      at: [0.5, 0.2]
    - shape: dot
      size: 0.05
      at: [0.8, 0.2]
    - shape: dot
      size: 0.05
      at: [0.2, 0.5]
    - shape: dot
      size: 0.05
      at: [0.5, 0.5]
    - shape: dot
      size: 0.05
      at: [0.8, 0.5]
    - shape: dot
      size: 0.05
      at: [0.2, 0.8]
    - shape: dot
      size: 0.05
      at: [0.5, 0.8]
    - shape: dot
      size: 0.05
      at: [0.8, 0.8]
    - ends:
      - [0.2, 0.2]
      - [0.8, 0.5]
      stroke: 0.03
  - - shape: dot
      size: 0.05
      at: [0.2, 0.2]
    - shape: dot
      size: 0.05
      at: [0.5, 0.2]
    - shape: dot
      size: 0.05
      at: [0.8, 0.2]
    - shape: dot
      size: 0.05
      at: [0.2, 0.5]
    - shape: dot
      size: 0.05
      at: [0.5, 0.5]
    - shape: dot
      size: 0.05
      at: [0.8, 0.5]
    - shape: dot
      size: 0.05
      at: [0.2, 0.8]
    - shape: dot
      size: 0.05
      at: [0.5, 0.8]
    - shape: dot
      size: 0.05
      at: [0.8, 0.8]
    - ends:
      - [0.8, 0.5]
      - [0.2, 0.8]
      stroke: 0.03
  - '?'
options:
- - shape: dot
    size: 0.05
    at: [0.2, 0.2]
  - shape: dot
    size: 0.05
    at: [0.5, 0.2]
  - shape: dot
    size: 0.05
    at: [0.8, 0.2]
  - shape: dot
    size: 0.05
    at: [0.2, 0.5]
  - shape: dot
    size: 0.05
    at: [0.5, 0.5]
  - shape: dot
    size: 0.05
    at: [0.8, 0.5]
  - shape: dot
    size: 0.05
    at: [0.2, 0.8]
  - shape: dot
    size: 0.05
    at: [0.5, 0.8]
  - shape: dot
    size: 0.05
    at: [0.8, 0.8]
  - ends:
    - [0.2, 0.5]
    - [0.2, 0.2]
    stroke: 0.03
- - shape: dot
    size: 0.05
    at: [0.2, 0.2]
  - shape: dot
    size: 0.05
    at: [0.5, 0.2]
  - shape: dot
    size: 0.05
    at: [0.8, 0.2]
  - shape: dot
    size: 0.05
    at: [0.2, 0.5]
  - shape: dot
    size: 0.05
    at: [0.5, 0.5]
  - shape: dot
    size: 0.05
    at: [0.8, 0.5]
  - shape: dot
    size: 0.05
    at: [0.2, 0.8]
  - shape: dot
    size: 0.05
    at: [0.5, 0.8]
  - shape: dot
    size: 0.05
    at: [0.8, 0.8]
  - ends:
    - [0.2, 0.5]
    - [0.8, 0.2]
    stroke: 0.03
- - shape: dot
    size: 0.05
    at: [0.2, 0.2]
  - shape: dot
    size: 0.05
    at: [0.5, 0.2]
  - shape: dot
    size: 0.05
    at: [0.8, 0.2]
  - shape: dot
    size: 0.05
    at: [0.2, 0.5]
  - shape: dot
    size: 0.05
    at: [0.5, 0.5]
  - shape: dot
    size: 0.05
    at: [0.8, 0.5]
  - shape: dot
    size: 0.05
    at: [0.2, 0.8]
  - shape: dot
    size: 0.05
    at: [0.5, 0.8]
  - shape: dot
    size: 0.05
    at: [0.8, 0.8]
  - ends:
    - [0.5, 0.8]
    - [0.2, 0.2]
    stroke: 0.03
- - shape: dot
    size: 0.05
    at: [0.2, 0.2]
  - shape: dot
    size: 0.05
    at: [0.5, 0.2]
  - shape: dot
    size: 0.05
    at: [0.8, 0.2]
  - shape: dot
    size: 0.05
    at: [0.2, 0.5]
  - shape: dot
    size: 0.05
    at: [0.5, 0.5]
  - shape: dot
    size: 0.05
    at: [0.8, 0.5]
  - shape: dot
    size: 0.05
    at: [0.2, 0.8]
  - shape: dot
    size: 0.05
    at: [0.5, 0.8]
  - shape: dot
    size: 0.05
    at: [0.8, 0.8]
  - ends:
    - [0.5, 0.8]
    - [0.8, 0.2]
    stroke: 0.03
- - shape: dot
    size: 0.05
    at: [0.2, 0.2]
  - shape: dot
    size: 0.05
    at: [0.5, 0.2]
  - shape: dot
    size: 0.05
    at: [0.8, 0.2]
  - shape: dot
    size: 0.05
    at: [0.2, 0.5]
  - shape: dot
    size: 0.05
    at: [0.5, 0.5]
  - shape: dot
    size: 0.05
    at: [0.8, 0.5]
  - shape: dot
    size: 0.05
    at: [0.2, 0.8]
  - shape: dot
    size: 0.05
    at: [0.5, 0.8]
  - shape: dot
    size: 0.05
    at: [0.8, 0.8]
  - ends:
    - [0.2, 0.8]
    - [0.8, 0.2]
    stroke: 0.03
- - shape: dot
    size: 0.05
    at: [0.2, 0.2]
  - shape: dot
    size: 0.05
    at: [0.5, 0.2]
  - shape: dot
    size: 0.05
    at: [0.8, 0.2]
  - shape: dot
    size: 0.05
    at: [0.2, 0.5]
  - shape: dot
    size: 0.05
    at: [0.5, 0.5]
  - shape: dot
    size: 0.05
    at: [0.8, 0.5]
  - shape: dot
    size: 0.05
    at: [0.2, 0.8]
  - shape: dot
    size: 0.05
    at: [0.5, 0.8]
  - shape: dot
    size: 0.05
    at: [0.8, 0.8]
  - ends:
    - [0.2, 0.8]
    - [0.2, 0.2]
    stroke: 0.03
answer: 6
