format: matrix-item/2
description: Lines run on across the borders of neighbouring cells, and none leaves the matrix.
tags: {kind: unusual}
matrix:
- - - ends:
      - [0.5, 0.5]
      - [0.99, 0.5]
      stroke: 0.04
    - ends:
      - [0.5, 0.5]
      - [0.5, 0.99]
      stroke: 0.04
    - {shape: dot, size: 0.16}
  - - ends:
      - [0.5, 0.5]
      - [0.01, 0.5]
      stroke: 0.04
    - ends:
      - [0.5, 0.5]
      - [0.99, 0.5]
      stroke: 0.04
    - ends:
      - [0.5, 0.5]
      - [0.5, 0.99]
      stroke: 0.04
    - {shape: dot, size: 0.16}
  - - ends:
      - [0.5, 0.5]
      - [0.01, 0.5]
      stroke: 0.04
    - ends:
      - [0.5, 0.5]
      - [0.5, 0.99]
      stroke: 0.04
    - {shape: dot, size: 0.16}
- - - ends:
      - [0.5, 0.5]
      - [0.5, 0.01]
      stroke: 0.04
    - ends:
      - [0.5, 0.5]
      - [0.5, 0.99]
      stroke: 0.04
    - {shape: dot, size: 0.16}
  - - ends:
      - [0.5, 0.5]
      - [0.5, 0.01]
      stroke: 0.04
    - ends:
      - [0.5, 0.5]
      - [0.99, 0.5]
      stroke: 0.04
    - ends:
      - [0.5, 0.5]
      - [0.5, 0.99]
      stroke: 0.04
    - {shape: dot, size: 0.16}
  - - ends:
      - [0.5, 0.5]
      - [0.5, 0.01]
      stroke: 0.04
    - ends:
      - [0.5, 0.5]
      - [0.5, 0.99]
      stroke: 0.04
    - ends:
      - [0.5, 0.5]
      - [0.01, 0.5]
      stroke: 0.04
    - {shape: dot, size: 0.16}
- - - ends:
      - [0.5, 0.5]
      - [0.5, 0.01]
      stroke: 0.04
    - ends:
      - [0.5, 0.5]
      - [0.99, 0.5]
      stroke: 0.04
    - {shape: dot, size: 0.16}
  - - ends:
      - [0.5, 0.5]
      - [0.5, 0.01]
      stroke: 0.04
    - ends:
      - [0.5, 0.5]
      - [0.01, 0.5]
      stroke: 0.04
    - {shape: dot, size: 0.16}
  - '?'
options:
- - ends:
    - [0.5, 0.5]
    - [0.01, 0.5]
    stroke: 0.04
  - ends:
    - [0.5, 0.5]
    - [0.99, 0.5]
    stroke: 0.04
  - {shape: dot, size: 0.16}
- - ends:
    - [0.5, 0.5]
    - [0.01, 0.5]
    stroke: 0.04
  - {shape: dot, size: 0.16}
- - ends:
    - [0.5, 0.5]
    - [0.5, 0.01]
    stroke: 0.04
  - ends:
    - [0.5, 0.5]
    - [0.5, 0.99]
    stroke: 0.04
  - {shape: dot, size: 0.16}
- - ends:
    - [0.5, 0.5]
    - [0.5, 0.01]
    stroke: 0.04
  - ends:
    - [0.5, 0.5]
    - [0.99, 0.5]
    stroke: 0.04
  - {shape: dot, size: 0.16}
- - ends:
    - [0.5, 0.5]
    - [0.5, 0.01]
    stroke: 0.04
  - {shape: dot, size: 0.16}
- - ends:
    - [0.5, 0.5]
    - [0.5, 0.01]
    stroke: 0.04
  - ends:
    - [0.5, 0.5]
    - [0.01, 0.5]
    stroke: 0.04
  - {shape: dot, size: 0.16}
answer: 5
