format: matrix-item/2
description: The third cell has as many rows as the first has dots and as many columns as the second.
tags: {kind: unusual}
matrix:
- - - shape: circle
      size: 0.15
      shading: black
      room: 1
      number: 2
      places:
      - [-0.105, 0.0]
      - [0.105, 0.0]
  - - shape: circle
      size: 0.15
      shading: black
      room: 1
      number: 3
      places:
      - [-0.21, 0.0]
      - [0.0, 0.0]
      - [0.21, 0.0]
  - - shape: circle
      size: 0.15
      shading: black
      room: 1
      number: 6
      places:
      - [-0.21, -0.105]
      - [0.0, -0.105]
      - [0.21, -0.105]
      - [-0.21, 0.105]
      - [0.0, 0.105]
      - [0.21, 0.105]
- - - shape: circle
      size: 0.15
      shading: black
      room: 1
      number: 3
      places:
      - [-0.21, 0.0]
      - [0.0, 0.0]
      - [0.21, 0.0]
  - - shape: circle
      size: 0.15
      shading: black
      room: 1
      number: 1
      places:
      - [0.0, 0.0]
  - - shape: circle
      size: 0.15
      shading: black
      room: 1
      number: 3
      places:
      - [0.0, -0.21]
      - [0.0, 0.0]
      - [0.0, 0.21]
- - - shape: circle
      size: 0.15
      shading: black
      room: 1
      number: 4
      places:
      - [-0.315, 0.0]
      - [-0.105, 0.0]
      - [0.105, 0.0]
      - [0.315, 0.0]
  - - shape: circle
      size: 0.15
      shading: black
      room: 1
      number: 2
      places:
      - [-0.105, 0.0]
      - [0.105, 0.0]
  - '?'
options:
- - shape: circle
    size: 0.15
    shading: black
    room: 1
    number: 12
    places:
    - [-0.315, -0.21]
    - [-0.105, -0.21]
    - [0.105, -0.21]
    - [0.315, -0.21]
    - [-0.315, 0.0]
    - [-0.105, 0.0]
    - [0.105, 0.0]
    - [0.315, 0.0]
    - [-0.315, 0.21]
    - [-0.105, 0.21]
    - [0.105, 0.21]
    - [0.315, 0.21]
- - shape: circle
    size: 0.15
    shading: black
    room: 1
    number: 8
    places:
    - [-0.105, -0.315]
    - [0.105, -0.315]
    - [-0.105, -0.105]
    - [0.105, -0.105]
    - [-0.105, 0.105]
    - [0.105, 0.105]
    - [-0.105, 0.315]
    - [0.105, 0.315]
- - shape: circle
    size: 0.15
    shading: black
    room: 1
    number: 16
    places:
    - [-0.315, -0.315]
    - [-0.105, -0.315]
    - [0.105, -0.315]
    - [0.315, -0.315]
    - [-0.315, -0.105]
    - [-0.105, -0.105]
    - [0.105, -0.105]
    - [0.315, -0.105]
    - [-0.315, 0.105]
    - [-0.105, 0.105]
    - [0.105, 0.105]
    - [0.315, 0.105]
    - [-0.315, 0.315]
    - [-0.105, 0.315]
    - [0.105, 0.315]
    - [0.315, 0.315]
- - shape: circle
    size: 0.15
    shading: black
    room: 1
    number: 6
    places:
    - [-0.105, -0.21]
    - [0.105, -0.21]
    - [-0.105, 0.0]
    - [0.105, 0.0]
    - [-0.105, 0.21]
    - [0.105, 0.21]
- - shape: circle
    size: 0.15
    shading: black
    room: 1
    number: 8
    places:
    - [-0.315, -0.105]
    - [-0.105, -0.105]
    - [0.105, -0.105]
    - [0.315, -0.105]
    - [-0.315, 0.105]
    - [-0.105, 0.105]
    - [0.105, 0.105]
    - [0.315, 0.105]
- - shape: circle
    size: 0.15
    shading: black
    room: 1
    number: 4
    places:
    - [-0.105, -0.105]
    - [0.105, -0.105]
    - [-0.105, 0.105]
    - [0.105, 0.105]
answer: 2
