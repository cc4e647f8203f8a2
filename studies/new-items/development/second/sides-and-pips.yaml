format: matrix-item/2
description: Every polygon holds two dots fewer than it has sides.
tags: {kind: unusual}
matrix:
- - - {shape: square, size: 0.9}
    - shape: dot
      size: 0.08
      at: [0.445, 0.5]
    - shape: dot
      size: 0.08
      at: [0.555, 0.5]
  - - {shape: hexagon, size: 0.9}
    - shape: dot
      size: 0.08
      at: [0.335, 0.5]
    - shape: dot
      size: 0.08
      at: [0.445, 0.5]
    - shape: dot
      size: 0.08
      at: [0.555, 0.5]
    - shape: dot
      size: 0.08
      at: [0.665, 0.5]
  - - {shape: equilateral, size: 0.9}
    - shape: dot
      size: 0.08
      at: [0.5, 0.5]
- - - {shape: pentagon, size: 0.9}
    - shape: dot
      size: 0.08
      at: [0.39, 0.5]
    - shape: dot
      size: 0.08
      at: [0.5, 0.5]
    - shape: dot
      size: 0.08
      at: [0.61, 0.5]
  - - {shape: equilateral, size: 0.9}
    - shape: dot
      size: 0.08
      at: [0.5, 0.5]
  - - {shape: square, size: 0.9}
    - shape: dot
      size: 0.08
      at: [0.445, 0.5]
    - shape: dot
      size: 0.08
      at: [0.555, 0.5]
- - - {shape: hexagon, size: 0.9}
    - shape: dot
      size: 0.08
      at: [0.335, 0.5]
    - shape: dot
      size: 0.08
      at: [0.445, 0.5]
    - shape: dot
      size: 0.08
      at: [0.555, 0.5]
    - shape: dot
      size: 0.08
      at: [0.665, 0.5]
  - - {shape: square, size: 0.9}
    - shape: dot
      size: 0.08
      at: [0.445, 0.5]
    - shape: dot
      size: 0.08
      at: [0.555, 0.5]
  - '?'
options:
- - {shape: pentagon, size: 0.9}
  - shape: dot
    size: 0.08
    at: [0.5, 0.5]
- - {shape: pentagon, size: 0.9}
  - shape: dot
    size: 0.08
    at: [0.39, 0.5]
  - shape: dot
    size: 0.08
    at: [0.5, 0.5]
  - shape: dot
    size: 0.08
    at: [0.61, 0.5]
- - {shape: pentagon, size: 0.9}
  - shape: dot
    size: 0.08
    at: [0.225, 0.5]
  - shape: dot
    size: 0.08
    at: [0.335, 0.5]
  - shape: dot
    size: 0.08
    at: [0.445, 0.5]
  - shape: dot
    size: 0.08
    at: [0.555, 0.5]
  - shape: dot
    size: 0.08
    at: [0.665, 0.5]
  - shape: dot
    size: 0.08
    at: [0.775, 0.5]
- - {shape: pentagon, size: 0.9}
  - shape: dot
    size: 0.08
    at: [0.335, 0.5]
  - shape: dot
    size: 0.08
    at: [0.445, 0.5]
  - shape: dot
    size: 0.08
    at: [0.555, 0.5]
  - shape: dot
    size: 0.08
    at: [0.665, 0.5]
- - {shape: pentagon, size: 0.9}
  - shape: dot
    size: 0.08
    at: [0.445, 0.5]
  - shape: dot
    size: 0.08
    at: [0.555, 0.5]
- - {shape: pentagon, size: 0.9}
  - shape: dot
    size: 0.08
    at: [0.28, 0.5]
  - shape: dot
    size: 0.08
    at: [0.39, 0.5]
  - shape: dot
    size: 0.08
    at: [0.5, 0.5]
  - shape: dot
    size: 0.08
    at: [0.61, 0.5]
  - shape: dot
    size: 0.08
    at: [0.72, 0.5]
answer: 2
