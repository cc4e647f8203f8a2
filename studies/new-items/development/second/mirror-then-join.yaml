format: matrix-item/2
description: The third cell has the dots of the first and the mirror image of the dots of the second.
tags: {kind: unusual}
matrix:
- - - {shape: square, size: 0.84}
    - ends:
      - [0.5, 0.08]
      - [0.5, 0.92]
      line: dashed
      stroke: 0.01
    - shape: dot
      size: 0.11
      at: [0.185, 0.22]
    - shape: dot
      size: 0.11
      at: [0.395, 0.5]
  - - {shape: square, size: 0.84}
    - ends:
      - [0.5, 0.08]
      - [0.5, 0.92]
      line: dashed
      stroke: 0.01
    - shape: dot
      size: 0.11
      at: [0.185, 0.78]
  - - {shape: square, size: 0.84}
    - ends:
      - [0.5, 0.08]
      - [0.5, 0.92]
      line: dashed
      stroke: 0.01
    - shape: dot
      size: 0.11
      at: [0.185, 0.22]
    - shape: dot
      size: 0.11
      at: [0.395, 0.5]
    - shape: dot
      size: 0.11
      at: [0.815, 0.78]
- - - {shape: square, size: 0.84}
    - ends:
      - [0.5, 0.08]
      - [0.5, 0.92]
      line: dashed
      stroke: 0.01
    - shape: dot
      size: 0.11
      at: [0.395, 0.78]
  - - {shape: square, size: 0.84}
    - ends:
      - [0.5, 0.08]
      - [0.5, 0.92]
      line: dashed
      stroke: 0.01
    - shape: dot
      size: 0.11
      at: [0.185, 0.22]
    - shape: dot
      size: 0.11
      at: [0.185, 0.5]
  - - {shape: square, size: 0.84}
    - ends:
      - [0.5, 0.08]
      - [0.5, 0.92]
      line: dashed
      stroke: 0.01
    - shape: dot
      size: 0.11
      at: [0.395, 0.78]
    - shape: dot
      size: 0.11
      at: [0.815, 0.22]
    - shape: dot
      size: 0.11
      at: [0.815, 0.5]
- - - {shape: square, size: 0.84}
    - ends:
      - [0.5, 0.08]
      - [0.5, 0.92]
      line: dashed
      stroke: 0.01
    - shape: dot
      size: 0.11
      at: [0.185, 0.5]
    - shape: dot
      size: 0.11
      at: [0.395, 0.22]
  - - {shape: square, size: 0.84}
    - ends:
      - [0.5, 0.08]
      - [0.5, 0.92]
      line: dashed
      stroke: 0.01
    - shape: dot
      size: 0.11
      at: [0.395, 0.5]
    - shape: dot
      size: 0.11
      at: [0.185, 0.78]
  - '?'
options:
- - {shape: square, size: 0.84}
  - ends:
    - [0.5, 0.08]
    - [0.5, 0.92]
    line: dashed
    stroke: 0.01
  - shape: dot
    size: 0.11
    at: [0.185, 0.5]
  - shape: dot
    size: 0.11
    at: [0.395, 0.22]
  - shape: dot
    size: 0.11
    at: [0.815, 0.5]
  - shape: dot
    size: 0.11
    at: [0.605, 0.78]
- - {shape: square, size: 0.84}
  - ends:
    - [0.5, 0.08]
    - [0.5, 0.92]
    line: dashed
    stroke: 0.01
  - shape: dot
    size: 0.11
    at: [0.185, 0.5]
  - shape: dot
    size: 0.11
    at: [0.395, 0.22]
  - shape: dot
    size: 0.11
    at: [0.395, 0.5]
  - shape: dot
    size: 0.11
    at: [0.185, 0.78]
- - {shape: square, size: 0.84}
  - ends:
    - [0.5, 0.08]
    - [0.5, 0.92]
    line: dashed
    stroke: 0.01
  - shape: dot
    size: 0.11
    at: [0.185, 0.22]
  - shape: dot
    size: 0.11
    at: [0.395, 0.78]
  - shape: dot
    size: 0.11
    at: [0.605, 0.5]
  - shape: dot
    size: 0.11
    at: [0.815, 0.78]
- - {shape: square, size: 0.84}
  - ends:
    - [0.5, 0.08]
    - [0.5, 0.92]
    line: dashed
    stroke: 0.01
  - shape: dot
    size: 0.11
    at: [0.185, 0.5]
  - shape: dot
    size: 0.11
    at: [0.395, 0.22]
  - shape: dot
    size: 0.11
    at: [0.605, 0.5]
  - shape: dot
    size: 0.11
    at: [0.815, 0.78]
- - {shape: square, size: 0.84}
  - ends:
    - [0.5, 0.08]
    - [0.5, 0.92]
    line: dashed
    stroke: 0.01
  - shape: dot
    size: 0.11
    at: [0.185, 0.22]
  - shape: dot
    size: 0.11
    at: [0.395, 0.78]
  - shape: dot
    size: 0.11
    at: [0.815, 0.5]
  - shape: dot
    size: 0.11
    at: [0.605, 0.78]
- - {shape: square, size: 0.84}
  - ends:
    - [0.5, 0.08]
    - [0.5, 0.92]
    line: dashed
    stroke: 0.01
  - shape: dot
    size: 0.11
    at: [0.185, 0.22]
  - shape: dot
    size: 0.11
    at: [0.395, 0.78]
  - shape: dot
    size: 0.11
    at: [0.395, 0.5]
  - shape: dot
    size: 0.11
    at: [0.185, 0.78]
answer: 4
