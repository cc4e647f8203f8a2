format: matrix-item/2
description: The third hand lies halfway between the first two, across the smaller angle.
tags: {kind: unusual}
matrix:
- - - {shape: circle, size: 0.84}
    - ends:
      - [0.5, 0.5]
      - [0.5, 0.1]
      stroke: 0.04
    - {shape: dot, size: 0.08}
  - - {shape: circle, size: 0.84}
    - ends:
      - [0.5, 0.5]
      - [0.9, 0.5]
      stroke: 0.04
    - {shape: dot, size: 0.08}
  - - {shape: circle, size: 0.84}
    - ends:
      - [0.5, 0.5]
      - [0.783, 0.217]
      stroke: 0.04
    - {shape: dot, size: 0.08}
- - - {shape: circle, size: 0.84}
    - ends:
      - [0.5, 0.5]
      - [0.217, 0.783]
      stroke: 0.04
    - {shape: dot, size: 0.08}
  - - {shape: circle, size: 0.84}
    - ends:
      - [0.5, 0.5]
      - [0.783, 0.783]
      stroke: 0.04
    - {shape: dot, size: 0.08}
  - - {shape: circle, size: 0.84}
    - ends:
      - [0.5, 0.5]
      - [0.5, 0.9]
      stroke: 0.04
    - {shape: dot, size: 0.08}
- - - {shape: circle, size: 0.84}
    - ends:
      - [0.5, 0.5]
      - [0.217, 0.217]
      stroke: 0.04
    - {shape: dot, size: 0.08}
  - - {shape: circle, size: 0.84}
    - ends:
      - [0.5, 0.5]
      - [0.217, 0.783]
      stroke: 0.04
    - {shape: dot, size: 0.08}
  - '?'
options:
- - {shape: circle, size: 0.84}
  - ends:
    - [0.5, 0.5]
    - [0.1, 0.5]
    stroke: 0.04
  - {shape: dot, size: 0.08}
- - {shape: circle, size: 0.84}
  - ends:
    - [0.5, 0.5]
    - [0.217, 0.783]
    stroke: 0.04
  - {shape: dot, size: 0.08}
- - {shape: circle, size: 0.84}
  - ends:
    - [0.5, 0.5]
    - [0.783, 0.783]
    stroke: 0.04
  - {shape: dot, size: 0.08}
- - {shape: circle, size: 0.84}
  - ends:
    - [0.5, 0.5]
    - [0.9, 0.5]
    stroke: 0.04
  - {shape: dot, size: 0.08}
- - {shape: circle, size: 0.84}
  - ends:
    - [0.5, 0.5]
    - [0.783, 0.217]
    stroke: 0.04
  - {shape: dot, size: 0.08}
- - {shape: circle, size: 0.84}
  - ends:
    - [0.5, 0.5]
    - [0.5, 0.1]
    stroke: 0.04
  - {shape: dot, size: 0.08}
- - {shape: circle, size: 0.84}
  - ends:
    - [0.5, 0.5]
    - [0.217, 0.217]
    stroke: 0.04
  - {shape: dot, size: 0.08}
- - {shape: circle, size: 0.84}
  - ends:
    - [0.5, 0.5]
    - [0.5, 0.9]
    stroke: 0.04
  - {shape: dot, size: 0.08}
answer: 1
