format: matrix-item/2
description: The rectangle takes its width from the first line and its height from the second.
tags: {kind: unusual}
matrix:
- - ends:
    - [0.1, 0.5]
    - [0.9, 0.5]
    stroke: 0.035
  - ends:
    - [0.5, 0.375]
    - [0.5, 0.625]
    stroke: 0.035
  - shape: rectangle
    size: 0.8
    aspect: 3.2
    colour: pink
    at: [0.5, 0.5]
- - ends:
    - [0.375, 0.5]
    - [0.625, 0.5]
    stroke: 0.035
  - ends:
    - [0.5, 0.25]
    - [0.5, 0.75]
    stroke: 0.035
  - shape: rectangle
    size: 0.5
    aspect: 0.5
    colour: pink
    at: [0.5, 0.5]
- - ends:
    - [0.25, 0.5]
    - [0.75, 0.5]
    stroke: 0.035
  - ends:
    - [0.5, 0.1]
    - [0.5, 0.9]
    stroke: 0.035
  - '?'
options:
- shape: rectangle
  size: 0.8
  aspect: 1.6
  colour: pink
  at: [0.5, 0.5]
- shape: rectangle
  size: 0.8
  aspect: 0.312
  colour: pink
  at: [0.5, 0.5]
- shape: rectangle
  size: 0.8
  aspect: 0.625
  colour: pink
  at: [0.5, 0.5]
- shape: rectangle
  size: 0.5
  aspect: 1.0
  colour: pink
  at: [0.5, 0.5]
- shape: rectangle
  size: 0.8
  aspect: 1.0
  colour: pink
  at: [0.5, 0.5]
- shape: rectangle
  size: 0.5
  aspect: 0.5
  colour: pink
  at: [0.5, 0.5]
answer: 3
