format: matrix-item/2
description: The third arrow is the vector sum.
tags: {kind: unusual}
matrix:
- - - shape: dot
      size: 0.04
      at: [0.12, 0.12]
      line: none
    - shape: dot
      size: 0.04
      at: [0.12, 0.31]
      line: none
    - shape: dot
      size: 0.04
      at: [0.12, 0.5]
      line: none
    - shape: dot
      size: 0.04
      at: [0.12, 0.69]
      line: none
    - shape: dot
      size: 0.04
      at: [0.12, 0.88]
      line: none
    - shape: dot
      size: 0.04
      at: [0.31, 0.12]
      line: none
    - shape: dot
      size: 0.04
      at: [0.31, 0.31]
      line: none
    - shape: dot
      size: 0.04
      at: [0.31, 0.5]
      line: none
    - shape: dot
      size: 0.04
      at: [0.31, 0.69]
      line: none
    - shape: dot
      size: 0.04
      at: [0.31, 0.88]
      line: none
    - shape: dot
      size: 0.04
      at: [0.5, 0.12]
      line: none
    - shape: dot
      size: 0.04
      at: [0.5, 0.31]
      line: none
    - shape: dot
      size: 0.04
      at: [0.5, 0.5]
      line: none
    - shape: dot
      size: 0.04
      at: [0.5, 0.69]
      line: none
    - shape: dot
      size: 0.04
      at: [0.5, 0.88]
      line: none
    - shape: dot
      size: 0.04
      at: [0.69, 0.12]
      line: none
    - shape: dot
      size: 0.04
      at: [0.69, 0.31]
      line: none
    - shape: dot
      size: 0.04
      at: [0.69, 0.5]
      line: none
    - shape: dot
      size: 0.04
      at: [0.69, 0.69]
      line: none
    - shape: dot
      size: 0.04
      at: [0.69, 0.88]
      line: none
    - shape: dot
      size: 0.04
      at: [0.88, 0.12]
      line: none
    - shape: dot
      size: 0.04
      at: [0.88, 0.31]
      line: none
    - shape: dot
      size: 0.04
      at: [0.88, 0.5]
      line: none
    - shape: dot
      size: 0.04
      at: [0.88, 0.69]
      line: none
    - shape: dot
      size: 0.04
      at: [0.88, 0.88]
      line: none
    - ends:
      - [0.5, 0.5]
      - [0.69, 0.5]
      stroke: 0.03
    - shape: circle
      size: 0.12
      at: [0.69, 0.5]
      colour: red
  - - shape: dot
      size: 0.04
      at: [0.12, 0.12]
      line: none
    - shape: dot
      size: 0.04
      at: [0.12, 0.31]
      line: none
    - shape: dot
      size: 0.04
      at: [0.12, 0.5]
      line: none
    - shape: dot
      size: 0.04
      at: [0.12, 0.69]
      line: none
    - shape: dot
      size: 0.04
      at: [0.12, 0.88]
      line: none
    - shape: dot
      size: 0.04
      at: [0.31, 0.12]
      line: none
    - shape: dot
      size: 0.04
      at: [0.31, 0.31]
      line: none
    - shape: dot
      size: 0.04
      at: [0.31, 0.5]
      line: none
    - shape: dot
      size: 0.04
      at: [0.31, 0.69]
      line: none
    - shape: dot
      size: 0.04
      at: [0.31, 0.88]
      line: none
    - shape: dot
      size: 0.04
      at: [0.5, 0.12]
      line: none
    - shape: dot
      size: 0.04
      at: [0.5, 0.31]
      line: none
    - shape: dot
      size: 0.04
      at: [0.5, 0.5]
      line: none
    - shape: dot
      size: 0.04
      at: [0.5, 0.69]
      line: none
    - shape: dot
      size: 0.04
      at: [0.5, 0.88]
      line: none
    - shape: dot
      size: 0.04
      at: [0.69, 0.12]
      line: none
    - shape: dot
      size: 0.04
      at: [0.69, 0.31]
      line: none
    - shape: dot
      size: 0.04
      at: [0.69, 0.5]
      line: none
    - shape: dot
      size: 0.04
      at: [0.69, 0.69]
      line: none
    - shape: dot
      size: 0.04
      at: [0.69, 0.88]
      line: none
    - shape: dot
      size: 0.04
      at: [0.88, 0.12]
      line: none
    - shape: dot
      size: 0.04
      at: [0.88, 0.31]
      line: none
    - shape: dot
      size: 0.04
      at: [0.88, 0.5]
      line: none
    - shape: dot
      size: 0.04
      at: [0.88, 0.69]
      line: none
    - shape: dot
      size: 0.04
      at: [0.88, 0.88]
      line: none
    - ends:
      - [0.5, 0.5]
      - [0.5, 0.12]
      stroke: 0.03
    - shape: circle
      size: 0.12
      at: [0.5, 0.12]
      colour: red
  - - shape: dot
      size: 0.04
      at: [0.12, 0.12]
      line: none
    - shape: dot
      size: 0.04
      at: [0.12, 0.31]
      line: none
    - shape: dot
      size: 0.04
      at: [0.12, 0.5]
      line: none
    - shape: dot
      size: 0.04
      at: [0.12, 0.69]
      line: none
    - shape: dot
      size: 0.04
      at: [0.12, 0.88]
      line: none
    - shape: dot
      size: 0.04
      at: [0.31, 0.12]
      line: none
    - shape: dot
      size: 0.04
      at: [0.31, 0.31]
      line: none
    - shape: dot
      size: 0.04
      at: [0.31, 0.5]
      line: none
    - shape: dot
      size: 0.04
      at: [0.31, 0.69]
      line: none
    - shape: dot
      size: 0.04
      at: [0.31, 0.88]
      line: none
    - shape: dot
      size: 0.04
      at: [0.5, 0.12]
      line: none
    - shape: dot
      size: 0.04
      at: [0.5, 0.31]
      line: none
    - shape: dot
      size: 0.04
      at: [0.5, 0.5]
      line: none
    - shape: dot
      size: 0.04
      at: [0.5, 0.69]
      line: none
    - shape: dot
      size: 0.04
      at: [0.5, 0.88]
      line: none
    - shape: dot
      size: 0.04
      at: [0.69, 0.12]
      line: none
    - shape: dot
      size: 0.04
      at: [0.69, 0.31]
      line: none
    - shape: dot
      size: 0.04
      at: [0.69, 0.5]
      line: none
    - shape: dot
      size: 0.04
      at: [0.69, 0.69]
      line: none
    - shape: dot
      size: 0.04
      at: [0.69, 0.88]
      line: none
    - shape: dot
      size: 0.04
      at: [0.88, 0.12]
      line: none
    - shape: dot
      size: 0.04
      at: [0.88, 0.31]
      line: none
    - shape: dot
      size: 0.04
      at: [0.88, 0.5]
      line: none
    - shape: dot
      size: 0.04
      at: [0.88, 0.69]
      line: none
    - shape: dot
      size: 0.04
      at: [0.88, 0.88]
      line: none
    - ends:
      - [0.5, 0.5]
      - [0.69, 0.12]
      stroke: 0.03
    - shape: circle
      size: 0.12
      at: [0.69, 0.12]
      colour: red
- - - shape: dot
      size: 0.04
      at: [0.12, 0.12]
      line: none
    - shape: dot
      size: 0.04
      at: [0.12, 0.31]
      line: none
    - shape: dot
      size: 0.04
      at: [0.12, 0.5]
      line: none
    - shape: dot
      size: 0.04
      at: [0.12, 0.69]
      line: none
    - shape: dot
      size: 0.04
      at: [0.12, 0.88]
      line: none
    - shape: dot
      size: 0.04
      at: [0.31, 0.12]
      line: none
    - shape: dot
      size: 0.04
      at: [0.31, 0.31]
      line: none
    - shape: dot
      size: 0.04
      at: [0.31, 0.5]
      line: none
    - shape: dot
      size: 0.04
      at: [0.31, 0.69]
      line: none
    - shape: dot
      size: 0.04
      at: [0.31, 0.88]
      line: none
    - shape: dot
      size: 0.04
      at: [0.5, 0.12]
      line: none
    - shape: dot
      size: 0.04
      at: [0.5, 0.31]
      line: none
    - shape: dot
      size: 0.04
      at: [0.5, 0.5]
      line: none
    - shape: dot
      size: 0.04
      at: [0.5, 0.69]
      line: none
    - shape: dot
      size: 0.04
      at: [0.5, 0.88]
      line: none
    - shape: dot
      size: 0.04
      at: [0.69, 0.12]
      line: none
    - shape: dot
      size: 0.04
      at: [0.69, 0.31]
      line: none
    - shape: dot
      size: 0.04
      at: [0.69, 0.5]
      line: none
    - shape: dot
      size: 0.04
      at: [0.69, 0.69]
      line: none
    - shape: dot
      size: 0.04
      at: [0.69, 0.88]
      line: none
    - shape: dot
      size: 0.04
      at: [0.88, 0.12]
      line: none
    - shape: dot
      size: 0.04
      at: [0.88, 0.31]
      line: none
    - shape: dot
      size: 0.04
      at: [0.88, 0.5]
      line: none
    - shape: dot
      size: 0.04
      at: [0.88, 0.69]
      line: none
    - shape: dot
      size: 0.04
      at: [0.88, 0.88]
      line: none
    - ends:
      - [0.5, 0.5]
      - [0.12, 0.69]
      stroke: 0.03
    - shape: circle
      size: 0.12
      at: [0.12, 0.69]
      colour: red
  - - shape: dot
      size: 0.04
      at: [0.12, 0.12]
      line: none
    - shape: dot
      size: 0.04
      at: [0.12, 0.31]
      line: none
    - shape: dot
      size: 0.04
      at: [0.12, 0.5]
      line: none
    - shape: dot
      size: 0.04
      at: [0.12, 0.69]
      line: none
    - shape: dot
      size: 0.04
      at: [0.12, 0.88]
      line: none
    - shape: dot
      size: 0.04
      at: [0.31, 0.12]
      line: none
    - shape: dot
      size: 0.04
      at: [0.31, 0.31]
      line: none
    - shape: dot
      size: 0.04
      at: [0.31, 0.5]
      line: none
    - shape: dot
      size: 0.04
      at: [0.31, 0.69]
      line: none
    - shape: dot
      size: 0.04
      at: [0.31, 0.88]
      line: none
    - shape: dot
      size: 0.04
      at: [0.5, 0.12]
      line: none
    - shape: dot
      size: 0.04
      at: [0.5, 0.31]
      line: none
    - shape: dot
      size: 0.04
      at: [0.5, 0.5]
      line: none
    - shape: dot
      size: 0.04
      at: [0.5, 0.69]
      line: none
    - shape: dot
      size: 0.04
      at: [0.5, 0.88]
      line: none
    - shape: dot
      size: 0.04
      at: [0.69, 0.12]
      line: none
    - shape: dot
      size: 0.04
      at: [0.69, 0.31]
      line: none
    - shape: dot
      size: 0.04
      at: [0.69, 0.5]
      line: none
    - shape: dot
      size: 0.04
      at: [0.69, 0.69]
      line: none
    - shape: dot
      size: 0.04
      at: [0.69, 0.88]
      line: none
    - shape: dot
      size: 0.04
      at: [0.88, 0.12]
      line: none
    - shape: dot
      size: 0.04
      at: [0.88, 0.31]
      line: none
    - shape: dot
      size: 0.04
      at: [0.88, 0.5]
      line: none
    - shape: dot
      size: 0.04
      at: [0.88, 0.69]
      line: none
    - shape: dot
      size: 0.04
      at: [0.88, 0.88]
      line: none
    - ends:
      - [0.5, 0.5]
      - [0.69, 0.69]
      stroke: 0.03
    - shape: circle
      size: 0.12
      at: [0.69, 0.69]
      colour: red
  - - shape: dot
      size: 0.04
      at: [0.12, 0.12]
      line: none
    - shape: dot
      size: 0.04
      at: [0.12, 0.31]
      line: none
    - shape: dot
      size: 0.04
      at: [0.12, 0.5]
      line: none
    - shape: dot
      size: 0.04
      at: [0.12, 0.69]
      line: none
    - shape: dot
      size: 0.04
      at: [0.12, 0.88]
      line: none
    - shape: dot
      size: 0.04
      at: [0.31, 0.12]
      line: none
    - shape: dot
      size: 0.04
      at: [0.31, 0.31]
      line: none
    - shape: dot
      size: 0.04
      at: [0.31, 0.5]
      line: none
    - shape: dot
      size: 0.04
      at: [0.31, 0.69]
      line: none
    - shape: dot
      size: 0.04
      at: [0.31, 0.88]
      line: none
    - shape: dot
      size: 0.04
      at: [0.5, 0.12]
      line: none
    - shape: dot
      size: 0.04
      at: [0.5, 0.31]
      line: none
    - shape: dot
      size: 0.04
      at: [0.5, 0.5]
      line: none
    - shape: dot
      size: 0.04
      at: [0.5, 0.69]
      line: none
    - shape: dot
      size: 0.04
      at: [0.5, 0.88]
      line: none
    - shape: dot
      size: 0.04
      at: [0.69, 0.12]
      line: none
    - shape: dot
      size: 0.04
      at: [0.69, 0.31]
      line: none
    - shape: dot
      size: 0.04
      at: [0.69, 0.5]
      line: none
    - shape: dot
      size: 0.04
      at: [0.69, 0.69]
      line: none
    - shape: dot
      size: 0.04
      at: [0.69, 0.88]
      line: none
    - shape: dot
      size: 0.04
      at: [0.88, 0.12]
      line: none
    - shape: dot
      size: 0.04
      at: [0.88, 0.31]
      line: none
    - shape: dot
      size: 0.04
      at: [0.88, 0.5]
      line: none
    - shape: dot
      size: 0.04
      at: [0.88, 0.69]
      line: none
    - shape: dot
      size: 0.04
      at: [0.88, 0.88]
      line: none
    - ends:
      - [0.5, 0.5]
      - [0.31, 0.88]
      stroke: 0.03
    - shape: circle
      size: 0.12
      at: [0.31, 0.88]
      colour: red
- - - shape: dot
      size: 0.04
      at: [0.12, 0.12]
      line: none
    - shape: dot
      size: 0.04
      at: [0.12, 0.31]
      line: none
    - shape: dot
      size: 0.04
      at: [0.12, 0.5]
      line: none
    - shape: dot
      size: 0.04
      at: [0.12, 0.69]
      line: none
    - shape: dot
      size: 0.04
      at: [0.12, 0.88]
      line: none
    - shape: dot
      size: 0.04
      at: [0.31, 0.12]
      line: none
    - shape: dot
      size: 0.04
      at: [0.31, 0.31]
      line: none
    - shape: dot
      size: 0.04
      at: [0.31, 0.5]
      line: none
    - shape: dot
      size: 0.04
      at: [0.31, 0.69]
      line: none
    - shape: dot
      size: 0.04
      at: [0.31, 0.88]
      line: none
    - shape: dot
      size: 0.04
      at: [0.5, 0.12]
      line: none
    - shape: dot
      size: 0.04
      at: [0.5, 0.31]
      line: none
    - shape: dot
      size: 0.04
      at: [0.5, 0.5]
      line: none
    - shape: dot
      size: 0.04
      at: [0.5, 0.69]
      line: none
    - shape: dot
      size: 0.04
      at: [0.5, 0.88]
      line: none
    - shape: dot
      size: 0.04
      at: [0.69, 0.12]
      line: none
    - shape: dot
      size: 0.04
      at: [0.69, 0.31]
      line: none
    - shape: dot
      size: 0.04
      at: [0.69, 0.5]
      line: none
    - shape: dot
      size: 0.04
      at: [0.69, 0.69]
      line: none
    - shape: dot
      size: 0.04
      at: [0.69, 0.88]
      line: none
    - shape: dot
      size: 0.04
      at: [0.88, 0.12]
      line: none
    - shape: dot
      size: 0.04
      at: [0.88, 0.31]
      line: none
    - shape: dot
      size: 0.04
      at: [0.88, 0.5]
      line: none
    - shape: dot
      size: 0.04
      at: [0.88, 0.69]
      line: none
    - shape: dot
      size: 0.04
      at: [0.88, 0.88]
      line: none
    - ends:
      - [0.5, 0.5]
      - [0.88, 0.31]
      stroke: 0.03
    - shape: circle
      size: 0.12
      at: [0.88, 0.31]
      colour: red
  - - shape: dot
      size: 0.04
      at: [0.12, 0.12]
      line: none
    - shape: dot
      size: 0.04
      at: [0.12, 0.31]
      line: none
    - shape: dot
      size: 0.04
      at: [0.12, 0.5]
      line: none
    - shape: dot
      size: 0.04
      at: [0.12, 0.69]
      line: none
    - shape: dot
      size: 0.04
      at: [0.12, 0.88]
      line: none
    - shape: dot
      size: 0.04
      at: [0.31, 0.12]
      line: none
    - shape: dot
      size: 0.04
      at: [0.31, 0.31]
      line: none
    - shape: dot
      size: 0.04
      at: [0.31, 0.5]
      line: none
    - shape: dot
      size: 0.04
      at: [0.31, 0.69]
      line: none
    - shape: dot
      size: 0.04
      at: [0.31, 0.88]
      line: none
    - shape: dot
      size: 0.04
      at: [0.5, 0.12]
      line: none
    - shape: dot
      size: 0.04
      at: [0.5, 0.31]
      line: none
    - shape: dot
      size: 0.04
      at: [0.5, 0.5]
      line: none
    - shape: dot
      size: 0.04
      at: [0.5, 0.69]
      line: none
    - shape: dot
      size: 0.04
      at: [0.5, 0.88]
      line: none
    - shape: dot
      size: 0.04
      at: [0.69, 0.12]
      line: none
    - shape: dot
      size: 0.04
      at: [0.69, 0.31]
      line: none
    - shape: dot
      size: 0.04
      at: [0.69, 0.5]
      line: none
    - shape: dot
      size: 0.04
      at: [0.69, 0.69]
      line: none
    - shape: dot
      size: 0.04
      at: [0.69, 0.88]
      line: none
    - shape: dot
      size: 0.04
      at: [0.88, 0.12]
      line: none
    - shape: dot
      size: 0.04
      at: [0.88, 0.31]
      line: none
    - shape: dot
      size: 0.04
      at: [0.88, 0.5]
      line: none
    - shape: dot
      size: 0.04
      at: [0.88, 0.69]
      line: none
    - shape: dot
      size: 0.04
      at: [0.88, 0.88]
      line: none
    - ends:
      - [0.5, 0.5]
      - [0.31, 0.88]
      stroke: 0.03
    - shape: circle
      size: 0.12
      at: [0.31, 0.88]
      colour: red
  - '?'
options:
- - shape: dot
    size: 0.04
    at: [0.12, 0.12]
    line: none
  - shape: dot
    size: 0.04
    at: [0.12, 0.31]
    line: none
  - shape: dot
    size: 0.04
    at: [0.12, 0.5]
    line: none
  - shape: dot
    size: 0.04
    at: [0.12, 0.69]
    line: none
  - shape: dot
    size: 0.04
    at: [0.12, 0.88]
    line: none
  - shape: dot
    size: 0.04
    at: [0.31, 0.12]
    line: none
  - shape: dot
    size: 0.04
    at: [0.31, 0.31]
    line: none
  - shape: dot
    size: 0.04
    at: [0.31, 0.5]
    line: none
  - shape: dot
    size: 0.04
    at: [0.31, 0.69]
    line: none
  - shape: dot
    size: 0.04
    at: [0.31, 0.88]
    line: none
  - shape: dot
    size: 0.04
    at: [0.5, 0.12]
    line: none
  - shape: dot
    size: 0.04
    at: [0.5, 0.31]
    line: none
  - shape: dot
    size: 0.04
    at: [0.5, 0.5]
    line: none
  - shape: dot
    size: 0.04
    at: [0.5, 0.69]
    line: none
  - shape: dot
    size: 0.04
    at: [0.5, 0.88]
    line: none
  - shape: dot
    size: 0.04
    at: [0.69, 0.12]
    line: none
  - shape: dot
    size: 0.04
    at: [0.69, 0.31]
    line: none
  - shape: dot
    size: 0.04
    at: [0.69, 0.5]
    line: none
  - shape: dot
    size: 0.04
    at: [0.69, 0.69]
    line: none
  - shape: dot
    size: 0.04
    at: [0.69, 0.88]
    line: none
  - shape: dot
    size: 0.04
    at: [0.88, 0.12]
    line: none
  - shape: dot
    size: 0.04
    at: [0.88, 0.31]
    line: none
  - shape: dot
    size: 0.04
    at: [0.88, 0.5]
    line: none
  - shape: dot
    size: 0.04
    at: [0.88, 0.69]
    line: none
  - shape: dot
    size: 0.04
    at: [0.88, 0.88]
    line: none
  - ends:
    - [0.5, 0.5]
    - [0.88, 0.12]
    stroke: 0.03
  - shape: circle
    size: 0.12
    at: [0.88, 0.12]
    colour: red
- - shape: dot
    size: 0.04
    at: [0.12, 0.12]
    line: none
  - shape: dot
    size: 0.04
    at: [0.12, 0.31]
    line: none
  - shape: dot
    size: 0.04
    at: [0.12, 0.5]
    line: none
  - shape: dot
    size: 0.04
    at: [0.12, 0.69]
    line: none
  - shape: dot
    size: 0.04
    at: [0.12, 0.88]
    line: none
  - shape: dot
    size: 0.04
    at: [0.31, 0.12]
    line: none
  - shape: dot
    size: 0.04
    at: [0.31, 0.31]
    line: none
  - shape: dot
    size: 0.04
    at: [0.31, 0.5]
    line: none
  - shape: dot
    size: 0.04
    at: [0.31, 0.69]
    line: none
  - shape: dot
    size: 0.04
    at: [0.31, 0.88]
    line: none
  - shape: dot
    size: 0.04
    at: [0.5, 0.12]
    line: none
  - shape: dot
    size: 0.04
    at: [0.5, 0.31]
    line: none
  - shape: dot
    size: 0.04
    at: [0.5, 0.5]
    line: none
  - shape: dot
    size: 0.04
    at: [0.5, 0.69]
    line: none
  - shape: dot
    size: 0.04
    at: [0.5, 0.88]
    line: none
  - shape: dot
    size: 0.04
    at: [0.69, 0.12]
    line: none
  - shape: dot
    size: 0.04
    at: [0.69, 0.31]
    line: none
  - shape: dot
    size: 0.04
    at: [0.69, 0.5]
    line: none
  - shape: dot
    size: 0.04
    at: [0.69, 0.69]
    line: none
  - shape: dot
    size: 0.04
    at: [0.69, 0.88]
    line: none
  - shape: dot
    size: 0.04
    at: [0.88, 0.12]
    line: none
  - shape: dot
    size: 0.04
    at: [0.88, 0.31]
    line: none
  - shape: dot
    size: 0.04
    at: [0.88, 0.5]
    line: none
  - shape: dot
    size: 0.04
    at: [0.88, 0.69]
    line: none
  - shape: dot
    size: 0.04
    at: [0.88, 0.88]
    line: none
  - ends:
    - [0.5, 0.5]
    - [0.31, 0.69]
    stroke: 0.03
  - shape: circle
    size: 0.12
    at: [0.31, 0.69]
    colour: red
- - shape: dot
    size: 0.04
    at: [0.12, 0.12]
    line: none
  - shape: dot
    size: 0.04
    at: [0.12, 0.31]
    line: none
  - shape: dot
    size: 0.04
    at: [0.12, 0.5]
    line: none
  - shape: dot
    size: 0.04
    at: [0.12, 0.69]
    line: none
  - shape: dot
    size: 0.04
    at: [0.12, 0.88]
    line: none
  - shape: dot
    size: 0.04
    at: [0.31, 0.12]
    line: none
  - shape: dot
    size: 0.04
    at: [0.31, 0.31]
    line: none
  - shape: dot
    size: 0.04
    at: [0.31, 0.5]
    line: none
  - shape: dot
    size: 0.04
    at: [0.31, 0.69]
    line: none
  - shape: dot
    size: 0.04
    at: [0.31, 0.88]
    line: none
  - shape: dot
    size: 0.04
    at: [0.5, 0.12]
    line: none
  - shape: dot
    size: 0.04
    at: [0.5, 0.31]
    line: none
  - shape: dot
    size: 0.04
    at: [0.5, 0.5]
    line: none
  - shape: dot
    size: 0.04
    at: [0.5, 0.69]
    line: none
  - shape: dot
    size: 0.04
    at: [0.5, 0.88]
    line: none
  - shape: dot
    size: 0.04
    at: [0.69, 0.12]
    line: none
  - shape: dot
    size: 0.04
    at: [0.69, 0.31]
    line: none
  - shape: dot
    size: 0.04
    at: [0.69, 0.5]
    line: none
  - shape: dot
    size: 0.04
    at: [0.69, 0.69]
    line: none
  - shape: dot
    size: 0.04
    at: [0.69, 0.88]
    line: none
  - shape: dot
    size: 0.04
    at: [0.88, 0.12]
    line: none
  - shape: dot
    size: 0.04
    at: [0.88, 0.31]
    line: none
  - shape: dot
    size: 0.04
    at: [0.88, 0.5]
    line: none
  - shape: dot
    size: 0.04
    at: [0.88, 0.69]
    line: none
  - shape: dot
    size: 0.04
    at: [0.88, 0.88]
    line: none
  - ends:
    - [0.5, 0.5]
    - [0.69, 0.12]
    stroke: 0.03
  - shape: circle
    size: 0.12
    at: [0.69, 0.12]
    colour: red
- - shape: dot
    size: 0.04
    at: [0.12, 0.12]
    line: none
  - shape: dot
    size: 0.04
    at: [0.12, 0.31]
    line: none
  - shape: dot
    size: 0.04
    at: [0.12, 0.5]
    line: none
  - shape: dot
    size: 0.04
    at: [0.12, 0.69]
    line: none
  - shape: dot
    size: 0.04
    at: [0.12, 0.88]
    line: none
  - shape: dot
    size: 0.04
    at: [0.31, 0.12]
    line: none
  - shape: dot
    size: 0.04
    at: [0.31, 0.31]
    line: none
  - shape: dot
    size: 0.04
    at: [0.31, 0.5]
    line: none
  - shape: dot
    size: 0.04
    at: [0.31, 0.69]
    line: none
  - shape: dot
    size: 0.04
    at: [0.31, 0.88]
    line: none
  - shape: dot
    size: 0.04
    at: [0.5, 0.12]
    line: none
  - shape: dot
    size: 0.04
    at: [0.5, 0.31]
    line: none
  - shape: dot
    size: 0.04
    at: [0.5, 0.5]
    line: none
  - shape: dot
    size: 0.04
    at: [0.5, 0.69]
    line: none
  - shape: dot
    size: 0.04
    at: [0.5, 0.88]
    line: none
  - shape: dot
    size: 0.04
    at: [0.69, 0.12]
    line: none
  - shape: dot
    size: 0.04
    at: [0.69, 0.31]
    line: none
  - shape: dot
    size: 0.04
    at: [0.69, 0.5]
    line: none
  - shape: dot
    size: 0.04
    at: [0.69, 0.69]
    line: none
  - shape: dot
    size: 0.04
    at: [0.69, 0.88]
    line: none
  - shape: dot
    size: 0.04
    at: [0.88, 0.12]
    line: none
  - shape: dot
    size: 0.04
    at: [0.88, 0.31]
    line: none
  - shape: dot
    size: 0.04
    at: [0.88, 0.5]
    line: none
  - shape: dot
    size: 0.04
    at: [0.88, 0.69]
    line: none
  - shape: dot
    size: 0.04
    at: [0.88, 0.88]
    line: none
  - ends:
    - [0.5, 0.5]
    - [0.88, 0.69]
    stroke: 0.03
  - shape: circle
    size: 0.12
    at: [0.88, 0.69]
    colour: red
- - shape: dot
    size: 0.04
    at: [0.12, 0.12]
    line: none
  - shape: dot
    size: 0.04
    at: [0.12, 0.31]
    line: none
  - shape: dot
    size: 0.04
    at: [0.12, 0.5]
    line: none
  - shape: dot
    size: 0.04
    at: [0.12, 0.69]
    line: none
  - shape: dot
    size: 0.04
    at: [0.12, 0.88]
    line: none
  - shape: dot
    size: 0.04
    at: [0.31, 0.12]
    line: none
  - shape: dot
    size: 0.04
    at: [0.31, 0.31]
    line: none
  - shape: dot
    size: 0.04
    at: [0.31, 0.5]
    line: none
  - shape: dot
    size: 0.04
    at: [0.31, 0.69]
    line: none
  - shape: dot
    size: 0.04
    at: [0.31, 0.88]
    line: none
  - shape: dot
    size: 0.04
    at: [0.5, 0.12]
    line: none
  - shape: dot
    size: 0.04
    at: [0.5, 0.31]
    line: none
  - shape: dot
    size: 0.04
    at: [0.5, 0.5]
    line: none
  - shape: dot
    size: 0.04
    at: [0.5, 0.69]
    line: none
  - shape: dot
    size: 0.04
    at: [0.5, 0.88]
    line: none
  - shape: dot
    size: 0.04
    at: [0.69, 0.12]
    line: none
  - shape: dot
    size: 0.04
    at: [0.69, 0.31]
    line: none
  - shape: dot
    size: 0.04
    at: [0.69, 0.5]
    line: none
  - shape: dot
    size: 0.04
    at: [0.69, 0.69]
    line: none
  - shape: dot
    size: 0.04
    at: [0.69, 0.88]
    line: none
  - shape: dot
    size: 0.04
    at: [0.88, 0.12]
    line: none
  - shape: dot
    size: 0.04
    at: [0.88, 0.31]
    line: none
  - shape: dot
    size: 0.04
    at: [0.88, 0.5]
    line: none
  - shape: dot
    size: 0.04
    at: [0.88, 0.69]
    line: none
  - shape: dot
    size: 0.04
    at: [0.88, 0.88]
    line: none
  - ends:
    - [0.5, 0.5]
    - [0.31, 0.12]
    stroke: 0.03
  - shape: circle
    size: 0.12
    at: [0.31, 0.12]
    colour: red
- - shape: dot
    size: 0.04
    at: [0.12, 0.12]
    line: none
  - shape: dot
    size: 0.04
    at: [0.12, 0.31]
    line: none
  - shape: dot
    size: 0.04
    at: [0.12, 0.5]
    line: none
  - shape: dot
    size: 0.04
    at: [0.12, 0.69]
    line: none
  - shape: dot
    size: 0.04
    at: [0.12, 0.88]
    line: none
  - shape: dot
    size: 0.04
    at: [0.31, 0.12]
    line: none
  - shape: dot
    size: 0.04
    at: [0.31, 0.31]
    line: none
  - shape: dot
    size: 0.04
    at: [0.31, 0.5]
    line: none
  - shape: dot
    size: 0.04
    at: [0.31, 0.69]
    line: none
  - shape: dot
    size: 0.04
    at: [0.31, 0.88]
    line: none
  - shape: dot
    size: 0.04
    at: [0.5, 0.12]
    line: none
  - shape: dot
    size: 0.04
    at: [0.5, 0.31]
    line: none
  - shape: dot
    size: 0.04
    at: [0.5, 0.5]
    line: none
  - shape: dot
    size: 0.04
    at: [0.5, 0.69]
    line: none
  - shape: dot
    size: 0.04
    at: [0.5, 0.88]
    line: none
  - shape: dot
    size: 0.04
    at: [0.69, 0.12]
    line: none
  - shape: dot
    size: 0.04
    at: [0.69, 0.31]
    line: none
  - shape: dot
    size: 0.04
    at: [0.69, 0.5]
    line: none
  - shape: dot
    size: 0.04
    at: [0.69, 0.69]
    line: none
  - shape: dot
    size: 0.04
    at: [0.69, 0.88]
    line: none
  - shape: dot
    size: 0.04
    at: [0.88, 0.12]
    line: none
  - shape: dot
    size: 0.04
    at: [0.88, 0.31]
    line: none
  - shape: dot
    size: 0.04
    at: [0.88, 0.5]
    line: none
  - shape: dot
    size: 0.04
    at: [0.88, 0.69]
    line: none
  - shape: dot
    size: 0.04
    at: [0.88, 0.88]
    line: none
  - ends:
    - [0.5, 0.5]
    - [0.69, 0.69]
    stroke: 0.03
  - shape: circle
    size: 0.12
    at: [0.69, 0.69]
    colour: red
answer: 6
