format: matrix-item/2
description: The dots count up to three, then start again while the polygon gains a side.
tags: {kind: unusual}
series:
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
    number: 1
    places:
    - [0.0, -0.0]
- - {shape: square, size: 0.72, shading: white}
  - shape: dot
    size: 0.075
    room: 1
    number: 2
    places:
    - [0.0, -0.12]
    - [0.0, 0.12]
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
    number: 1
    places:
    - [0.0, -0.0]
- - {shape: pentagon, size: 0.9, shading: white}
  - shape: dot
    size: 0.075
    room: 1
    number: 2
    places:
    - [0.0, -0.12]
    - [0.0, 0.12]
- - {shape: pentagon, size: 0.9, shading: white}
  - shape: dot
    size: 0.075
    room: 1
    number: 3
    places:
    - [0.0, -0.12]
    - [0.104, 0.06]
    - [-0.104, 0.06]
- '?'
options:
- - {shape: hexagon, size: 0.9, shading: white}
  - shape: dot
    size: 0.075
    room: 1
    number: 1
    places:
    - [0.0, -0.0]
- - {shape: hexagon, size: 0.9, shading: white}
  - shape: dot
    size: 0.075
    room: 1
    number: 3
    places:
    - [0.0, -0.12]
    - [0.104, 0.06]
    - [-0.104, 0.06]
- - {shape: hexagon, size: 0.9, shading: white}
  - shape: dot
    size: 0.075
    room: 1
    number: 4
    places:
    - [0.0, -0.12]
    - [0.12, -0.0]
    - [0.0, 0.12]
    - [-0.12, 0.0]
- - {shape: hexagon, size: 0.9, shading: white}
  - shape: dot
    size: 0.075
    room: 1
    number: 2
    places:
    - [0.0, -0.12]
    - [0.0, 0.12]
- - {shape: pentagon, size: 0.9, shading: white}
  - shape: dot
    size: 0.075
    room: 1
    number: 2
    places:
    - [0.0, -0.12]
    - [0.0, 0.12]
- - {shape: pentagon, size: 0.9, shading: white}
  - shape: dot
    size: 0.075
    room: 1
    number: 1
    places:
    - [0.0, -0.0]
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
- - {shape: pentagon, size: 0.9, shading: white}
  - shape: dot
    size: 0.075
    room: 1
    number: 3
    places:
    - [0.0, -0.12]
    - [0.104, 0.06]
    - [-0.104, 0.06]
answer: 1
