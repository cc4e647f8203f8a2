format: matrix-item/2
description: The shape of the small figures and the shape of their arrangement change places.
tags: {kind: unusual}
analogy:
- - shape: square
    size: 0.2
    shading: black
    at: [0.5, 0.2]
  - shape: square
    size: 0.2
    shading: black
    at: [0.76, 0.65]
  - shape: square
    size: 0.2
    shading: black
    at: [0.24, 0.65]
- - shape: equilateral
    size: 0.2
    shading: black
    at: [0.712, 0.288]
  - shape: equilateral
    size: 0.2
    shading: black
    at: [0.712, 0.712]
  - shape: equilateral
    size: 0.2
    shading: black
    at: [0.288, 0.712]
  - shape: equilateral
    size: 0.2
    shading: black
    at: [0.288, 0.288]
- - shape: equilateral
    size: 0.2
    shading: black
    at: [0.5, 0.2]
  - shape: equilateral
    size: 0.2
    shading: black
    at: [0.785, 0.407]
  - shape: equilateral
    size: 0.2
    shading: black
    at: [0.676, 0.743]
  - shape: equilateral
    size: 0.2
    shading: black
    at: [0.324, 0.743]
  - shape: equilateral
    size: 0.2
    shading: black
    at: [0.215, 0.407]
- '?'
options:
- - shape: pentagon
    size: 0.2
    shading: black
    at: [0.712, 0.288]
  - shape: pentagon
    size: 0.2
    shading: black
    at: [0.712, 0.712]
  - shape: pentagon
    size: 0.2
    shading: black
    at: [0.288, 0.712]
  - shape: pentagon
    size: 0.2
    shading: black
    at: [0.288, 0.288]
- - shape: equilateral
    size: 0.2
    shading: black
    at: [0.5, 0.2]
  - shape: equilateral
    size: 0.2
    shading: black
    at: [0.785, 0.407]
  - shape: equilateral
    size: 0.2
    shading: black
    at: [0.676, 0.743]
  - shape: equilateral
    size: 0.2
    shading: black
    at: [0.324, 0.743]
  - shape: equilateral
    size: 0.2
    shading: black
    at: [0.215, 0.407]
- - shape: equilateral
    size: 0.2
    shading: black
    at: [0.5, 0.2]
  - shape: equilateral
    size: 0.2
    shading: black
    at: [0.76, 0.65]
  - shape: equilateral
    size: 0.2
    shading: black
    at: [0.24, 0.65]
- - shape: pentagon
    size: 0.2
    shading: black
    at: [0.5, 0.2]
  - shape: pentagon
    size: 0.2
    shading: black
    at: [0.76, 0.65]
  - shape: pentagon
    size: 0.2
    shading: black
    at: [0.24, 0.65]
- - shape: equilateral
    size: 0.2
    shading: black
    at: [0.712, 0.288]
  - shape: equilateral
    size: 0.2
    shading: black
    at: [0.712, 0.712]
  - shape: equilateral
    size: 0.2
    shading: black
    at: [0.288, 0.712]
  - shape: equilateral
    size: 0.2
    shading: black
    at: [0.288, 0.288]
- - shape: pentagon
    size: 0.2
    shading: black
    at: [0.5, 0.2]
  - shape: pentagon
    size: 0.2
    shading: black
    at: [0.785, 0.407]
  - shape: pentagon
    size: 0.2
    shading: black
    at: [0.676, 0.743]
  - shape: pentagon
    size: 0.2
    shading: black
    at: [0.324, 0.743]
  - shape: pentagon
    size: 0.2
    shading: black
    at: [0.215, 0.407]
answer: 4
