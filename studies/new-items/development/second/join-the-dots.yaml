format: matrix-item/2
description: The dots give way to the closed outline that joins them.
tags: {kind: unusual}
analogy:
- - shape: dot
    size: 0.1
    at: [0.2, 0.2]
  - shape: dot
    size: 0.1
    at: [0.8, 0.2]
  - shape: dot
    size: 0.1
    at: [0.5, 0.8]
- - ends:
    - [0.2, 0.2]
    - [0.8, 0.2]
    stroke: 0.03
  - ends:
    - [0.8, 0.2]
    - [0.5, 0.8]
    stroke: 0.03
  - ends:
    - [0.5, 0.8]
    - [0.2, 0.2]
    stroke: 0.03
- - shape: dot
    size: 0.1
    at: [0.5, 0.2]
  - shape: dot
    size: 0.1
    at: [0.8, 0.8]
  - shape: dot
    size: 0.1
    at: [0.2, 0.8]
  - shape: dot
    size: 0.1
    at: [0.2, 0.5]
- '?'
options:
- - ends:
    - [0.2, 0.2]
    - [0.8, 0.2]
    stroke: 0.03
  - ends:
    - [0.8, 0.2]
    - [0.5, 0.8]
    stroke: 0.03
  - ends:
    - [0.5, 0.8]
    - [0.2, 0.5]
    stroke: 0.03
  - ends:
    - [0.2, 0.5]
    - [0.2, 0.2]
    stroke: 0.03
- - ends:
    - [0.5, 0.2]
    - [0.8, 0.8]
    stroke: 0.03
  - ends:
    - [0.8, 0.8]
    - [0.2, 0.8]
    stroke: 0.03
  - ends:
    - [0.2, 0.8]
    - [0.5, 0.2]
    stroke: 0.03
- - ends:
    - [0.2, 0.2]
    - [0.8, 0.2]
    stroke: 0.03
  - ends:
    - [0.8, 0.2]
    - [0.8, 0.5]
    stroke: 0.03
  - ends:
    - [0.8, 0.5]
    - [0.5, 0.8]
    stroke: 0.03
  - ends:
    - [0.5, 0.8]
    - [0.2, 0.2]
    stroke: 0.03
- - ends:
    - [0.5, 0.2]
    - [0.8, 0.5]
    stroke: 0.03
  - ends:
    - [0.8, 0.5]
    - [0.5, 0.8]
    stroke: 0.03
  - ends:
    - [0.5, 0.8]
    - [0.2, 0.5]
    stroke: 0.03
  - ends:
    - [0.2, 0.5]
    - [0.5, 0.2]
    stroke: 0.03
- - ends:
    - [0.5, 0.2]
    - [0.8, 0.5]
    stroke: 0.03
  - ends:
    - [0.8, 0.5]
    - [0.8, 0.8]
    stroke: 0.03
  - ends:
    - [0.8, 0.8]
    - [0.2, 0.8]
    stroke: 0.03
  - ends:
    - [0.2, 0.8]
    - [0.5, 0.2]
    stroke: 0.03
- - ends:
    - [0.5, 0.2]
    - [0.8, 0.8]
    stroke: 0.03
  - ends:
    - [0.8, 0.8]
    - [0.2, 0.8]
    stroke: 0.03
  - ends:
    - [0.2, 0.8]
    - [0.2, 0.5]
    stroke: 0.03
  - ends:
    - [0.2, 0.5]
    - [0.5, 0.2]
    stroke: 0.03
answer: 6
