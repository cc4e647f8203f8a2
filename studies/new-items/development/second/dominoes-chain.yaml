format: matrix-item/2
description: The top of each domino repeats the bottom of the one before, and the last bottom repeats the first top of the row.
tags: {kind: unusual}
matrix:
- - - {shape: square, size: 0.84}
    - ends:
      - [0.08, 0.5]
      - [0.92, 0.5]
    - shape: dot
      size: 0.1
      at: [0.5, 0.29]
    - shape: dot
      size: 0.1
      at: [0.36, 0.71]
    - shape: dot
      size: 0.1
      at: [0.5, 0.71]
    - shape: dot
      size: 0.1
      at: [0.64, 0.71]
  - - {shape: square, size: 0.84}
    - ends:
      - [0.08, 0.5]
      - [0.92, 0.5]
    - shape: dot
      size: 0.1
      at: [0.36, 0.29]
    - shape: dot
      size: 0.1
      at: [0.5, 0.29]
    - shape: dot
      size: 0.1
      at: [0.64, 0.29]
    - shape: dot
      size: 0.1
      at: [0.29, 0.71]
    - shape: dot
      size: 0.1
      at: [0.43, 0.71]
    - shape: dot
      size: 0.1
      at: [0.57, 0.71]
    - shape: dot
      size: 0.1
      at: [0.71, 0.71]
  - - {shape: square, size: 0.84}
    - ends:
      - [0.08, 0.5]
      - [0.92, 0.5]
    - shape: dot
      size: 0.1
      at: [0.29, 0.29]
    - shape: dot
      size: 0.1
      at: [0.43, 0.29]
    - shape: dot
      size: 0.1
      at: [0.57, 0.29]
    - shape: dot
      size: 0.1
      at: [0.71, 0.29]
    - shape: dot
      size: 0.1
      at: [0.5, 0.71]
- - - {shape: square, size: 0.84}
    - ends:
      - [0.08, 0.5]
      - [0.92, 0.5]
    - shape: dot
      size: 0.1
      at: [0.22, 0.29]
    - shape: dot
      size: 0.1
      at: [0.36, 0.29]
    - shape: dot
      size: 0.1
      at: [0.5, 0.29]
    - shape: dot
      size: 0.1
      at: [0.64, 0.29]
    - shape: dot
      size: 0.1
      at: [0.78, 0.29]
    - shape: dot
      size: 0.1
      at: [0.43, 0.71]
    - shape: dot
      size: 0.1
      at: [0.57, 0.71]
  - - {shape: square, size: 0.84}
    - ends:
      - [0.08, 0.5]
      - [0.92, 0.5]
    - shape: dot
      size: 0.1
      at: [0.43, 0.29]
    - shape: dot
      size: 0.1
      at: [0.57, 0.29]
    - shape: dot
      size: 0.1
      at: [0.5, 0.71]
  - - {shape: square, size: 0.84}
    - ends:
      - [0.08, 0.5]
      - [0.92, 0.5]
    - shape: dot
      size: 0.1
      at: [0.5, 0.29]
    - shape: dot
      size: 0.1
      at: [0.22, 0.71]
    - shape: dot
      size: 0.1
      at: [0.36, 0.71]
    - shape: dot
      size: 0.1
      at: [0.5, 0.71]
    - shape: dot
      size: 0.1
      at: [0.64, 0.71]
    - shape: dot
      size: 0.1
      at: [0.78, 0.71]
- - - {shape: square, size: 0.84}
    - ends:
      - [0.08, 0.5]
      - [0.92, 0.5]
    - shape: dot
      size: 0.1
      at: [0.29, 0.29]
    - shape: dot
      size: 0.1
      at: [0.43, 0.29]
    - shape: dot
      size: 0.1
      at: [0.57, 0.29]
    - shape: dot
      size: 0.1
      at: [0.71, 0.29]
    - shape: dot
      size: 0.1
      at: [0.43, 0.71]
    - shape: dot
      size: 0.1
      at: [0.57, 0.71]
  - - {shape: square, size: 0.84}
    - ends:
      - [0.08, 0.5]
      - [0.92, 0.5]
    - shape: dot
      size: 0.1
      at: [0.43, 0.29]
    - shape: dot
      size: 0.1
      at: [0.57, 0.29]
    - shape: dot
      size: 0.1
      at: [0.22, 0.71]
    - shape: dot
      size: 0.1
      at: [0.36, 0.71]
    - shape: dot
      size: 0.1
      at: [0.5, 0.71]
    - shape: dot
      size: 0.1
      at: [0.64, 0.71]
    - shape: dot
      size: 0.1
      at: [0.78, 0.71]
  - '?'
options:
- - {shape: square, size: 0.84}
  - ends:
    - [0.08, 0.5]
    - [0.92, 0.5]
  - shape: dot
    size: 0.1
    at: [0.22, 0.29]
  - shape: dot
    size: 0.1
    at: [0.36, 0.29]
  - shape: dot
    size: 0.1
    at: [0.5, 0.29]
  - shape: dot
    size: 0.1
    at: [0.64, 0.29]
  - shape: dot
    size: 0.1
    at: [0.78, 0.29]
  - shape: dot
    size: 0.1
    at: [0.29, 0.71]
  - shape: dot
    size: 0.1
    at: [0.43, 0.71]
  - shape: dot
    size: 0.1
    at: [0.57, 0.71]
  - shape: dot
    size: 0.1
    at: [0.71, 0.71]
- - {shape: square, size: 0.84}
  - ends:
    - [0.08, 0.5]
    - [0.92, 0.5]
  - shape: dot
    size: 0.1
    at: [0.43, 0.29]
  - shape: dot
    size: 0.1
    at: [0.57, 0.29]
  - shape: dot
    size: 0.1
    at: [0.5, 0.71]
- - {shape: square, size: 0.84}
  - ends:
    - [0.08, 0.5]
    - [0.92, 0.5]
  - shape: dot
    size: 0.1
    at: [0.22, 0.29]
  - shape: dot
    size: 0.1
    at: [0.36, 0.29]
  - shape: dot
    size: 0.1
    at: [0.5, 0.29]
  - shape: dot
    size: 0.1
    at: [0.64, 0.29]
  - shape: dot
    size: 0.1
    at: [0.78, 0.29]
  - shape: dot
    size: 0.1
    at: [0.43, 0.71]
  - shape: dot
    size: 0.1
    at: [0.57, 0.71]
- - {shape: square, size: 0.84}
  - ends:
    - [0.08, 0.5]
    - [0.92, 0.5]
  - shape: dot
    size: 0.1
    at: [0.43, 0.29]
  - shape: dot
    size: 0.1
    at: [0.57, 0.29]
  - shape: dot
    size: 0.1
    at: [0.36, 0.71]
  - shape: dot
    size: 0.1
    at: [0.5, 0.71]
  - shape: dot
    size: 0.1
    at: [0.64, 0.71]
- - {shape: square, size: 0.84}
  - ends:
    - [0.08, 0.5]
    - [0.92, 0.5]
  - shape: dot
    size: 0.1
    at: [0.43, 0.29]
  - shape: dot
    size: 0.1
    at: [0.57, 0.29]
  - shape: dot
    size: 0.1
    at: [0.29, 0.71]
  - shape: dot
    size: 0.1
    at: [0.43, 0.71]
  - shape: dot
    size: 0.1
    at: [0.57, 0.71]
  - shape: dot
    size: 0.1
    at: [0.71, 0.71]
- - {shape: square, size: 0.84}
  - ends:
    - [0.08, 0.5]
    - [0.92, 0.5]
  - shape: dot
    size: 0.1
    at: [0.22, 0.29]
  - shape: dot
    size: 0.1
    at: [0.36, 0.29]
  - shape: dot
    size: 0.1
    at: [0.5, 0.29]
  - shape: dot
    size: 0.1
    at: [0.64, 0.29]
  - shape: dot
    size: 0.1
    at: [0.78, 0.29]
  - shape: dot
    size: 0.1
    at: [0.36, 0.71]
  - shape: dot
    size: 0.1
    at: [0.5, 0.71]
  - shape: dot
    size: 0.1
    at: [0.64, 0.71]
- - {shape: square, size: 0.84}
  - ends:
    - [0.08, 0.5]
    - [0.92, 0.5]
  - shape: dot
    size: 0.1
    at: [0.43, 0.29]
  - shape: dot
    size: 0.1
    at: [0.57, 0.29]
  - shape: dot
    size: 0.1
    at: [0.43, 0.71]
  - shape: dot
    size: 0.1
    at: [0.57, 0.71]
- - {shape: square, size: 0.84}
  - ends:
    - [0.08, 0.5]
    - [0.92, 0.5]
  - shape: dot
    size: 0.1
    at: [0.22, 0.29]
  - shape: dot
    size: 0.1
    at: [0.36, 0.29]
  - shape: dot
    size: 0.1
    at: [0.5, 0.29]
  - shape: dot
    size: 0.1
    at: [0.64, 0.29]
  - shape: dot
    size: 0.1
    at: [0.78, 0.29]
  - shape: dot
    size: 0.1
    at: [0.5, 0.71]
answer: 1
