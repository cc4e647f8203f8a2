format: matrix-item/2
description: Clock positions add modulo eight.
tags: {kind: unusual}
matrix:
- - - shape: circle
      size: 0.85
      at: [0.5, 0.5]
    - shape: dot
      size: 0.07
      at: [0.5, 0.075]
    - ends:
      - [0.5, 0.5]
      - [0.755, 0.245]
      stroke: 0.04
    - shape: dot
      size: 0.03
      at: [0.5, 0.12]
    - shape: dot
      size: 0.03
      at: [0.769, 0.231]
    - shape: dot
      size: 0.03
      at: [0.88, 0.5]
    - shape: dot
      size: 0.03
      at: [0.769, 0.769]
    - shape: dot
      size: 0.03
      at: [0.5, 0.88]
    - shape: dot
      size: 0.03
      at: [0.231, 0.769]
    - shape: dot
      size: 0.03
      at: [0.12, 0.5]
    - shape: dot
      size: 0.03
      at: [0.231, 0.231]
  - - shape: circle
      size: 0.85
      at: [0.5, 0.5]
    - shape: dot
      size: 0.07
      at: [0.5, 0.075]
    - ends:
      - [0.5, 0.5]
      - [0.86, 0.5]
      stroke: 0.04
    - shape: dot
      size: 0.03
      at: [0.5, 0.12]
    - shape: dot
      size: 0.03
      at: [0.769, 0.231]
    - shape: dot
      size: 0.03
      at: [0.88, 0.5]
    - shape: dot
      size: 0.03
      at: [0.769, 0.769]
    - shape: dot
      size: 0.03
      at: [0.5, 0.88]
    - shape: dot
      size: 0.03
      at: [0.231, 0.769]
    - shape: dot
      size: 0.03
      at: [0.12, 0.5]
    - shape: dot
      size: 0.03
      at: [0.231, 0.231]
  - - shape: circle
      size: 0.85
      at: [0.5, 0.5]
    - shape: dot
      size: 0.07
      at: [0.5, 0.075]
    - ends:
      - [0.5, 0.5]
      - [0.755, 0.755]
      stroke: 0.04
    - shape: dot
      size: 0.03
      at: [0.5, 0.12]
    - shape: dot
      size: 0.03
      at: [0.769, 0.231]
    - shape: dot
      size: 0.03
      at: [0.88, 0.5]
    - shape: dot
      size: 0.03
      at: [0.769, 0.769]
    - shape: dot
      size: 0.03
      at: [0.5, 0.88]
    - shape: dot
      size: 0.03
      at: [0.231, 0.769]
    - shape: dot
      size: 0.03
      at: [0.12, 0.5]
    - shape: dot
      size: 0.03
      at: [0.231, 0.231]
- - - shape: circle
      size: 0.85
      at: [0.5, 0.5]
    - shape: dot
      size: 0.07
      at: [0.5, 0.075]
    - ends:
      - [0.5, 0.5]
      - [0.755, 0.755]
      stroke: 0.04
    - shape: dot
      size: 0.03
      at: [0.5, 0.12]
    - shape: dot
      size: 0.03
      at: [0.769, 0.231]
    - shape: dot
      size: 0.03
      at: [0.88, 0.5]
    - shape: dot
      size: 0.03
      at: [0.769, 0.769]
    - shape: dot
      size: 0.03
      at: [0.5, 0.88]
    - shape: dot
      size: 0.03
      at: [0.231, 0.769]
    - shape: dot
      size: 0.03
      at: [0.12, 0.5]
    - shape: dot
      size: 0.03
      at: [0.231, 0.231]
  - - shape: circle
      size: 0.85
      at: [0.5, 0.5]
    - shape: dot
      size: 0.07
      at: [0.5, 0.075]
    - ends:
      - [0.5, 0.5]
      - [0.5, 0.86]
      stroke: 0.04
    - shape: dot
      size: 0.03
      at: [0.5, 0.12]
    - shape: dot
      size: 0.03
      at: [0.769, 0.231]
    - shape: dot
      size: 0.03
      at: [0.88, 0.5]
    - shape: dot
      size: 0.03
      at: [0.769, 0.769]
    - shape: dot
      size: 0.03
      at: [0.5, 0.88]
    - shape: dot
      size: 0.03
      at: [0.231, 0.769]
    - shape: dot
      size: 0.03
      at: [0.12, 0.5]
    - shape: dot
      size: 0.03
      at: [0.231, 0.231]
  - - shape: circle
      size: 0.85
      at: [0.5, 0.5]
    - shape: dot
      size: 0.07
      at: [0.5, 0.075]
    - ends:
      - [0.5, 0.5]
      - [0.245, 0.245]
      stroke: 0.04
    - shape: dot
      size: 0.03
      at: [0.5, 0.12]
    - shape: dot
      size: 0.03
      at: [0.769, 0.231]
    - shape: dot
      size: 0.03
      at: [0.88, 0.5]
    - shape: dot
      size: 0.03
      at: [0.769, 0.769]
    - shape: dot
      size: 0.03
      at: [0.5, 0.88]
    - shape: dot
      size: 0.03
      at: [0.231, 0.769]
    - shape: dot
      size: 0.03
      at: [0.12, 0.5]
    - shape: dot
      size: 0.03
      at: [0.231, 0.231]
- - - shape: circle
      size: 0.85
      at: [0.5, 0.5]
    - shape: dot
      size: 0.07
      at: [0.5, 0.075]
    - ends:
      - [0.5, 0.5]
      - [0.14, 0.5]
      stroke: 0.04
    - shape: dot
      size: 0.03
      at: [0.5, 0.12]
    - shape: dot
      size: 0.03
      at: [0.769, 0.231]
    - shape: dot
      size: 0.03
      at: [0.88, 0.5]
    - shape: dot
      size: 0.03
      at: [0.769, 0.769]
    - shape: dot
      size: 0.03
      at: [0.5, 0.88]
    - shape: dot
      size: 0.03
      at: [0.231, 0.769]
    - shape: dot
      size: 0.03
      at: [0.12, 0.5]
    - shape: dot
      size: 0.03
      at: [0.231, 0.231]
  - - shape: circle
      size: 0.85
      at: [0.5, 0.5]
    - shape: dot
      size: 0.07
      at: [0.5, 0.075]
    - ends:
      - [0.5, 0.5]
      - [0.755, 0.755]
      stroke: 0.04
    - shape: dot
      size: 0.03
      at: [0.5, 0.12]
    - shape: dot
      size: 0.03
      at: [0.769, 0.231]
    - shape: dot
      size: 0.03
      at: [0.88, 0.5]
    - shape: dot
      size: 0.03
      at: [0.769, 0.769]
    - shape: dot
      size: 0.03
      at: [0.5, 0.88]
    - shape: dot
      size: 0.03
      at: [0.231, 0.769]
    - shape: dot
      size: 0.03
      at: [0.12, 0.5]
    - shape: dot
      size: 0.03
      at: [0.231, 0.231]
  - '?'
options:
- - shape: circle
    size: 0.85
    at: [0.5, 0.5]
  - shape: dot
    size: 0.07
    at: [0.5, 0.075]
  - ends:
    - [0.5, 0.5]
    - [0.5, 0.14]
    stroke: 0.04
  - shape: dot
    size: 0.03
    at: [0.5, 0.12]
  - shape: dot
    size: 0.03
    at: [0.769, 0.231]
  - shape: dot
    size: 0.03
    at: [0.88, 0.5]
  - shape: dot
    size: 0.03
    at: [0.769, 0.769]
  - shape: dot
    size: 0.03
    at: [0.5, 0.88]
  - shape: dot
    size: 0.03
    at: [0.231, 0.769]
  - shape: dot
    size: 0.03
    at: [0.12, 0.5]
  - shape: dot
    size: 0.03
    at: [0.231, 0.231]
- - shape: circle
    size: 0.85
    at: [0.5, 0.5]
  - shape: dot
    size: 0.07
    at: [0.5, 0.075]
  - ends:
    - [0.5, 0.5]
    - [0.755, 0.245]
    stroke: 0.04
  - shape: dot
    size: 0.03
    at: [0.5, 0.12]
  - shape: dot
    size: 0.03
    at: [0.769, 0.231]
  - shape: dot
    size: 0.03
    at: [0.88, 0.5]
  - shape: dot
    size: 0.03
    at: [0.769, 0.769]
  - shape: dot
    size: 0.03
    at: [0.5, 0.88]
  - shape: dot
    size: 0.03
    at: [0.231, 0.769]
  - shape: dot
    size: 0.03
    at: [0.12, 0.5]
  - shape: dot
    size: 0.03
    at: [0.231, 0.231]
- - shape: circle
    size: 0.85
    at: [0.5, 0.5]
  - shape: dot
    size: 0.07
    at: [0.5, 0.075]
  - ends:
    - [0.5, 0.5]
    - [0.86, 0.5]
    stroke: 0.04
  - shape: dot
    size: 0.03
    at: [0.5, 0.12]
  - shape: dot
    size: 0.03
    at: [0.769, 0.231]
  - shape: dot
    size: 0.03
    at: [0.88, 0.5]
  - shape: dot
    size: 0.03
    at: [0.769, 0.769]
  - shape: dot
    size: 0.03
    at: [0.5, 0.88]
  - shape: dot
    size: 0.03
    at: [0.231, 0.769]
  - shape: dot
    size: 0.03
    at: [0.12, 0.5]
  - shape: dot
    size: 0.03
    at: [0.231, 0.231]
- - shape: circle
    size: 0.85
    at: [0.5, 0.5]
  - shape: dot
    size: 0.07
    at: [0.5, 0.075]
  - ends:
    - [0.5, 0.5]
    - [0.245, 0.755]
    stroke: 0.04
  - shape: dot
    size: 0.03
    at: [0.5, 0.12]
  - shape: dot
    size: 0.03
    at: [0.769, 0.231]
  - shape: dot
    size: 0.03
    at: [0.88, 0.5]
  - shape: dot
    size: 0.03
    at: [0.769, 0.769]
  - shape: dot
    size: 0.03
    at: [0.5, 0.88]
  - shape: dot
    size: 0.03
    at: [0.231, 0.769]
  - shape: dot
    size: 0.03
    at: [0.12, 0.5]
  - shape: dot
    size: 0.03
    at: [0.231, 0.231]
- - shape: circle
    size: 0.85
    at: [0.5, 0.5]
  - shape: dot
    size: 0.07
    at: [0.5, 0.075]
  - ends:
    - [0.5, 0.5]
    - [0.755, 0.755]
    stroke: 0.04
  - shape: dot
    size: 0.03
    at: [0.5, 0.12]
  - shape: dot
    size: 0.03
    at: [0.769, 0.231]
  - shape: dot
    size: 0.03
    at: [0.88, 0.5]
  - shape: dot
    size: 0.03
    at: [0.769, 0.769]
  - shape: dot
    size: 0.03
    at: [0.5, 0.88]
  - shape: dot
    size: 0.03
    at: [0.231, 0.769]
  - shape: dot
    size: 0.03
    at: [0.12, 0.5]
  - shape: dot
    size: 0.03
    at: [0.231, 0.231]
- - shape: circle
    size: 0.85
    at: [0.5, 0.5]
  - shape: dot
    size: 0.07
    at: [0.5, 0.075]
  - ends:
    - [0.5, 0.5]
    - [0.245, 0.245]
    stroke: 0.04
  - shape: dot
    size: 0.03
    at: [0.5, 0.12]
  - shape: dot
    size: 0.03
    at: [0.769, 0.231]
  - shape: dot
    size: 0.03
    at: [0.88, 0.5]
  - shape: dot
    size: 0.03
    at: [0.769, 0.769]
  - shape: dot
    size: 0.03
    at: [0.5, 0.88]
  - shape: dot
    size: 0.03
    at: [0.231, 0.769]
  - shape: dot
    size: 0.03
    at: [0.12, 0.5]
  - shape: dot
    size: 0.03
    at: [0.231, 0.231]
answer: 2
