format: matrix-item/2
description: Each polygon holds as many dots as it has sides, and each row has the same three polygons.
tags: {kind: unusual}
matrix:
- - - {shape: pentagon, size: 0.9, shading: white}
    - shape: dot
      size: 0.075
      room: 1
      number: 5
      places:
      - [0.0, -0.12]
      - [0.114, -0.037]
      - [0.071, 0.097]
      - [-0.071, 0.097]
      - [-0.114, -0.037]
  - - {shape: equilateral, size: 0.9, shading: white}
    - shape: dot
      size: 0.075
      room: 1
      number: 3
      places:
      - [0.0, -0.12]
      - [0.104, 0.06]
      - [-0.104, 0.06]
  - - {shape: square, size: 0.72, shading: white}
    - shape: dot
      size: 0.075
      room: 1
      number: 4
      places:
      - [0.0, -0.12]
      - [0.12, -0.0]
      - [0.0, 0.12]
      - [-0.12, 0.0]
- - - {shape: square, size: 0.72, shading: white}
    - shape: dot
      size: 0.075
      room: 1
      number: 4
      places:
      - [0.0, -0.12]
      - [0.12, -0.0]
      - [0.0, 0.12]
      - [-0.12, 0.0]
  - - {shape: pentagon, size: 0.9, shading: white}
    - shape: dot
      size: 0.075
      room: 1
      number: 5
      places:
      - [0.0, -0.12]
      - [0.114, -0.037]
      - [0.071, 0.097]
      - [-0.071, 0.097]
      - [-0.114, -0.037]
  - - {shape: equilateral, size: 0.9, shading: white}
    - shape: dot
      size: 0.075
      room: 1
      number: 3
      places:
      - [0.0, -0.12]
      - [0.104, 0.06]
      - [-0.104, 0.06]
- - - {shape: equilateral, size: 0.9, shading: white}
    - shape: dot
      size: 0.075
      room: 1
      number: 3
      places:
      - [0.0, -0.12]
      - [0.104, 0.06]
      - [-0.104, 0.06]
  - - {shape: square, size: 0.72, shading: white}
    - shape: dot
      size: 0.075
      room: 1
      number: 4
      places:
      - [0.0, -0.12]
      - [0.12, -0.0]
      - [0.0, 0.12]
      - [-0.12, 0.0]
  - '?'
options:
- - {shape: square, size: 0.72, shading: white}
  - shape: dot
    size: 0.075
    room: 1
    number: 3
    places:
    - [0.0, -0.12]
    - [0.104, 0.06]
    - [-0.104, 0.06]
- - {shape: pentagon, size: 0.9, shading: white}
  - shape: dot
    size: 0.075
    room: 1
    number: 3
    places:
    - [0.0, -0.12]
    - [0.104, 0.06]
    - [-0.104, 0.06]
- - {shape: pentagon, size: 0.9, shading: white}
  - shape: dot
    size: 0.075
    room: 1
    number: 6
    places:
    - [0.0, -0.12]
    - [0.104, -0.06]
    - [0.104, 0.06]
    - [0.0, 0.12]
    - [-0.104, 0.06]
    - [-0.104, -0.06]
- - {shape: square, size: 0.72, shading: white}
  - shape: dot
    size: 0.075
    room: 1
    number: 4
    places:
    - [0.0, -0.12]
    - [0.12, -0.0]
    - [0.0, 0.12]
    - [-0.12, 0.0]
- - {shape: pentagon, size: 0.9, shading: white}
  - shape: dot
    size: 0.075
    room: 1
    number: 5
    places:
    - [0.0, -0.12]
    - [0.114, -0.037]
    - [0.071, 0.097]
    - [-0.071, 0.097]
    - [-0.114, -0.037]
- - {shape: square, size: 0.72, shading: white}
  - shape: dot
    size: 0.075
    room: 1
    number: 5
    places:
    - [0.0, -0.12]
    - [0.114, -0.037]
    - [0.071, 0.097]
    - [-0.071, 0.097]
    - [-0.114, -0.037]
- - {shape: square, size: 0.72, shading: white}
  - shape: dot
    size: 0.075
    room: 1
    number: 6
    places:
    - [0.0, -0.12]
    - [0.104, -0.06]
    - [0.104, 0.06]
    - [0.0, 0.12]
    - [-0.104, 0.06]
    - [-0.104, -0.06]
- - {shape: pentagon, size: 0.9, shading: white}
  - shape: dot
    size: 0.075
    room: 1
    number: 4
    places:
    - [0.0, -0.12]
    - [0.12, -0.0]
    - [0.0, 0.12]
    - [-0.12, 0.0]
answer: 5
