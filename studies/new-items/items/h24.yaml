format: matrix-item/2
description: The ball bounces between the walls.
tags: {kind: unusual}
series:
- - ends:
    - [0.08, 0.1]
    - [0.08, 0.9]
  - ends:
    - [0.92, 0.1]
    - [0.92, 0.9]
  - shape: circle
    size: 0.17
    at: [0.4, 0.3]
    colour: red
- - ends:
    - [0.08, 0.1]
    - [0.08, 0.9]
  - ends:
    - [0.92, 0.1]
    - [0.92, 0.9]
  - shape: circle
    size: 0.17
    at: [0.6, 0.7]
    colour: red
- - ends:
    - [0.08, 0.1]
    - [0.08, 0.9]
  - ends:
    - [0.92, 0.1]
    - [0.92, 0.9]
  - shape: circle
    size: 0.17
    at: [0.8, 0.3]
    colour: red
- - ends:
    - [0.08, 0.1]
    - [0.08, 0.9]
  - ends:
    - [0.92, 0.1]
    - [0.92, 0.9]
  - shape: circle
    size: 0.17
    at: [0.6, 0.7]
    colour: red
- - ends:
    - [0.08, 0.1]
    - [0.08, 0.9]
  - ends:
    - [0.92, 0.1]
    - [0.92, 0.9]
  - shape: circle
    size: 0.17
    at: [0.4, 0.3]
    colour: red
- - ends:
    - [0.08, 0.1]
    - [0.08, 0.9]
  - ends:
    - [0.92, 0.1]
    - [0.92, 0.9]
  - shape: circle
    size: 0.17
    at: [0.2, 0.7]
    colour: red
- '?'
options:
- - ends:
    - [0.08, 0.1]
    - [0.08, 0.9]
  - ends:
    - [0.92, 0.1]
    - [0.92, 0.9]
  - shape: circle
    size: 0.17
    at: [0.6, 0.3]
    colour: red
- - ends:
    - [0.08, 0.1]
    - [0.08, 0.9]
  - ends:
    - [0.92, 0.1]
    - [0.92, 0.9]
  - shape: circle
    size: 0.17
    at: [0.2, 0.7]
    colour: red
- - ends:
    - [0.08, 0.1]
    - [0.08, 0.9]
  - ends:
    - [0.92, 0.1]
    - [0.92, 0.9]
  - shape: circle
    size: 0.17
    at: [0.4, 0.3]
    colour: red
- - ends:
    - [0.08, 0.1]
    - [0.08, 0.9]
  - ends:
    - [0.92, 0.1]
    - [0.92, 0.9]
  - shape: circle
    size: 0.17
    at: [0.8, 0.3]
    colour: red
- - ends:
    - [0.08, 0.1]
    - [0.08, 0.9]
  - ends:
    - [0.92, 0.1]
    - [0.92, 0.9]
  - shape: circle
    size: 0.17
    at: [0.4, 0.7]
    colour: red
- - ends:
    - [0.08, 0.1]
    - [0.08, 0.9]
  - ends:
    - [0.92, 0.1]
    - [0.92, 0.9]
  - shape: circle
    size: 0.17
    at: [0.8, 0.7]
    colour: red
- - ends:
    - [0.08, 0.1]
    - [0.08, 0.9]
  - ends:
    - [0.92, 0.1]
    - [0.92, 0.9]
  - shape: circle
    size: 0.17
    at: [0.6, 0.7]
    colour: red
- - ends:
    - [0.08, 0.1]
    - [0.08, 0.9]
  - ends:
    - [0.92, 0.1]
    - [0.92, 0.9]
  - shape: circle
    size: 0.17
    at: [0.2, 0.3]
    colour: red
answer: 3
