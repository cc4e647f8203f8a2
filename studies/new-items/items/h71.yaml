format: matrix-item/2
description: The three chords of a row close a triangle.
tags: {kind: unusual}
matrix:
- - - shape: dot
      size: 0.07
      at: [0.5, 0.12]
    - shape: dot
      size: 0.07
      at: [0.829, 0.31]
    - shape: dot
      size: 0.07
      at: [0.829, 0.69]
    - shape: dot
      size: 0.07
      at: [0.5, 0.88]
    - shape: dot
      size: 0.07
      at: [0.171, 0.69]
    - shape: dot
      size: 0.07
      at: [0.171, 0.31]
    - ends:
      - [0.5, 0.12]
      - [0.829, 0.69]
      stroke: 0.035
      ink: red
  - - shape: dot
      size: 0.07
      at: [0.5, 0.12]
    - shape: dot
      size: 0.07
      at: [0.829, 0.31]
    - shape: dot
      size: 0.07
      at: [0.829, 0.69]
    - shape: dot
      size: 0.07
      at: [0.5, 0.88]
    - shape: dot
      size: 0.07
      at: [0.171, 0.69]
    - shape: dot
      size: 0.07
      at: [0.171, 0.31]
    - ends:
      - [0.829, 0.69]
      - [0.5, 0.88]
      stroke: 0.035
      ink: red
  - - shape: dot
      size: 0.07
      at: [0.5, 0.12]
    - shape: dot
      size: 0.07
      at: [0.829, 0.31]
    - shape: dot
      size: 0.07
      at: [0.829, 0.69]
    - shape: dot
      size: 0.07
      at: [0.5, 0.88]
    - shape: dot
      size: 0.07
      at: [0.171, 0.69]
    - shape: dot
      size: 0.07
      at: [0.171, 0.31]
    - ends:
      - [0.5, 0.12]
      - [0.5, 0.88]
      stroke: 0.035
      ink: red
- - - shape: dot
      size: 0.07
      at: [0.5, 0.12]
    - shape: dot
      size: 0.07
      at: [0.829, 0.31]
    - shape: dot
      size: 0.07
      at: [0.829, 0.69]
    - shape: dot
      size: 0.07
      at: [0.5, 0.88]
    - shape: dot
      size: 0.07
      at: [0.171, 0.69]
    - shape: dot
      size: 0.07
      at: [0.171, 0.31]
    - ends:
      - [0.829, 0.31]
      - [0.171, 0.69]
      stroke: 0.035
      ink: red
  - - shape: dot
      size: 0.07
      at: [0.5, 0.12]
    - shape: dot
      size: 0.07
      at: [0.829, 0.31]
    - shape: dot
      size: 0.07
      at: [0.829, 0.69]
    - shape: dot
      size: 0.07
      at: [0.5, 0.88]
    - shape: dot
      size: 0.07
      at: [0.171, 0.69]
    - shape: dot
      size: 0.07
      at: [0.171, 0.31]
    - ends:
      - [0.171, 0.69]
      - [0.171, 0.31]
      stroke: 0.035
      ink: red
  - - shape: dot
      size: 0.07
      at: [0.5, 0.12]
    - shape: dot
      size: 0.07
      at: [0.829, 0.31]
    - shape: dot
      size: 0.07
      at: [0.829, 0.69]
    - shape: dot
      size: 0.07
      at: [0.5, 0.88]
    - shape: dot
      size: 0.07
      at: [0.171, 0.69]
    - shape: dot
      size: 0.07
      at: [0.171, 0.31]
    - ends:
      - [0.829, 0.31]
      - [0.171, 0.31]
      stroke: 0.035
      ink: red
- - - shape: dot
      size: 0.07
      at: [0.5, 0.12]
    - shape: dot
      size: 0.07
      at: [0.829, 0.31]
    - shape: dot
      size: 0.07
      at: [0.829, 0.69]
    - shape: dot
      size: 0.07
      at: [0.5, 0.88]
    - shape: dot
      size: 0.07
      at: [0.171, 0.69]
    - shape: dot
      size: 0.07
      at: [0.171, 0.31]
    - ends:
      - [0.5, 0.12]
      - [0.5, 0.88]
      stroke: 0.035
      ink: red
  - - shape: dot
      size: 0.07
      at: [0.5, 0.12]
    - shape: dot
      size: 0.07
      at: [0.829, 0.31]
    - shape: dot
      size: 0.07
      at: [0.829, 0.69]
    - shape: dot
      size: 0.07
      at: [0.5, 0.88]
    - shape: dot
      size: 0.07
      at: [0.171, 0.69]
    - shape: dot
      size: 0.07
      at: [0.171, 0.31]
    - ends:
      - [0.5, 0.88]
      - [0.171, 0.31]
      stroke: 0.035
      ink: red
  - '?'
options:
- - shape: dot
    size: 0.07
    at: [0.5, 0.12]
  - shape: dot
    size: 0.07
    at: [0.829, 0.31]
  - shape: dot
    size: 0.07
    at: [0.829, 0.69]
  - shape: dot
    size: 0.07
    at: [0.5, 0.88]
  - shape: dot
    size: 0.07
    at: [0.171, 0.69]
  - shape: dot
    size: 0.07
    at: [0.171, 0.31]
  - ends:
    - [0.829, 0.69]
    - [0.171, 0.69]
    stroke: 0.035
    ink: red
- - shape: dot
    size: 0.07
    at: [0.5, 0.12]
  - shape: dot
    size: 0.07
    at: [0.829, 0.31]
  - shape: dot
    size: 0.07
    at: [0.829, 0.69]
  - shape: dot
    size: 0.07
    at: [0.5, 0.88]
  - shape: dot
    size: 0.07
    at: [0.171, 0.69]
  - shape: dot
    size: 0.07
    at: [0.171, 0.31]
  - ends:
    - [0.829, 0.31]
    - [0.829, 0.69]
    stroke: 0.035
    ink: red
- - shape: dot
    size: 0.07
    at: [0.5, 0.12]
  - shape: dot
    size: 0.07
    at: [0.829, 0.31]
  - shape: dot
    size: 0.07
    at: [0.829, 0.69]
  - shape: dot
    size: 0.07
    at: [0.5, 0.88]
  - shape: dot
    size: 0.07
    at: [0.171, 0.69]
  - shape: dot
    size: 0.07
    at: [0.171, 0.31]
  - ends:
    - [0.5, 0.12]
    - [0.171, 0.69]
    stroke: 0.035
    ink: red
- - shape: dot
    size: 0.07
    at: [0.5, 0.12]
  - shape: dot
    size: 0.07
    at: [0.829, 0.31]
  - shape: dot
    size: 0.07
    at: [0.829, 0.69]
  - shape: dot
    size: 0.07
    at: [0.5, 0.88]
  - shape: dot
    size: 0.07
    at: [0.171, 0.69]
  - shape: dot
    size: 0.07
    at: [0.171, 0.31]
  - ends:
    - [0.829, 0.31]
    - [0.171, 0.31]
    stroke: 0.035
    ink: red
- - shape: dot
    size: 0.07
    at: [0.5, 0.12]
  - shape: dot
    size: 0.07
    at: [0.829, 0.31]
  - shape: dot
    size: 0.07
    at: [0.829, 0.69]
  - shape: dot
    size: 0.07
    at: [0.5, 0.88]
  - shape: dot
    size: 0.07
    at: [0.171, 0.69]
  - shape: dot
    size: 0.07
    at: [0.171, 0.31]
  - ends:
    - [0.5, 0.12]
    - [0.171, 0.31]
    stroke: 0.035
    ink: red
- - shape: dot
    size: 0.07
    at: [0.5, 0.12]
  - shape: dot
    size: 0.07
    at: [0.829, 0.31]
  - shape: dot
    size: 0.07
    at: [0.829, 0.69]
  - shape: dot
    size: 0.07
    at: [0.5, 0.88]
  - shape: dot
    size: 0.07
    at: [0.171, 0.69]
  - shape: dot
    size: 0.07
    at: [0.171, 0.31]
  - ends:
    - [0.5, 0.88]
    - [0.171, 0.69]
    stroke: 0.035
    ink: red
answer: 5
