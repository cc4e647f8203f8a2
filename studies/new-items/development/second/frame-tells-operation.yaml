format: matrix-item/2
description: In a circle the third count is the sum of the first two, in a square their difference.
tags: {kind: unusual}
matrix:
- - - {shape: circle, size: 0.9}
    - shape: dot
      size: 0.1
      at: [0.32, 0.5]
    - shape: dot
      size: 0.1
      at: [0.5, 0.5]
    - shape: dot
      size: 0.1
      at: [0.68, 0.5]
  - - {shape: circle, size: 0.9}
    - shape: dot
      size: 0.1
      at: [0.32, 0.5]
    - shape: dot
      size: 0.1
      at: [0.68, 0.5]
  - - {shape: circle, size: 0.9}
    - shape: dot
      size: 0.1
      at: [0.32, 0.32]
    - shape: dot
      size: 0.1
      at: [0.68, 0.32]
    - shape: dot
      size: 0.1
      at: [0.5, 0.5]
    - shape: dot
      size: 0.1
      at: [0.32, 0.68]
    - shape: dot
      size: 0.1
      at: [0.68, 0.68]
- - - {shape: square, size: 0.9}
    - shape: dot
      size: 0.1
      at: [0.32, 0.32]
    - shape: dot
      size: 0.1
      at: [0.68, 0.32]
    - shape: dot
      size: 0.1
      at: [0.32, 0.5]
    - shape: dot
      size: 0.1
      at: [0.68, 0.5]
    - shape: dot
      size: 0.1
      at: [0.32, 0.68]
    - shape: dot
      size: 0.1
      at: [0.68, 0.68]
  - - {shape: square, size: 0.9}
    - shape: dot
      size: 0.1
      at: [0.32, 0.5]
    - shape: dot
      size: 0.1
      at: [0.68, 0.5]
  - - {shape: square, size: 0.9}
    - shape: dot
      size: 0.1
      at: [0.32, 0.32]
    - shape: dot
      size: 0.1
      at: [0.68, 0.32]
    - shape: dot
      size: 0.1
      at: [0.32, 0.68]
    - shape: dot
      size: 0.1
      at: [0.68, 0.68]
- - - {shape: circle, size: 0.9}
    - shape: dot
      size: 0.1
      at: [0.32, 0.32]
    - shape: dot
      size: 0.1
      at: [0.68, 0.32]
    - shape: dot
      size: 0.1
      at: [0.32, 0.68]
    - shape: dot
      size: 0.1
      at: [0.68, 0.68]
  - - {shape: circle, size: 0.9}
    - shape: dot
      size: 0.1
      at: [0.32, 0.5]
    - shape: dot
      size: 0.1
      at: [0.5, 0.5]
    - shape: dot
      size: 0.1
      at: [0.68, 0.5]
  - '?'
options:
- - {shape: circle, size: 0.9}
  - shape: dot
    size: 0.1
    at: [0.32, 0.32]
  - shape: dot
    size: 0.1
    at: [0.68, 0.32]
  - shape: dot
    size: 0.1
    at: [0.32, 0.5]
  - shape: dot
    size: 0.1
    at: [0.68, 0.5]
  - shape: dot
    size: 0.1
    at: [0.32, 0.68]
  - shape: dot
    size: 0.1
    at: [0.68, 0.68]
- - {shape: square, size: 0.9}
  - shape: dot
    size: 0.1
    at: [0.32, 0.32]
  - shape: dot
    size: 0.1
    at: [0.68, 0.32]
  - shape: dot
    size: 0.1
    at: [0.5, 0.5]
  - shape: dot
    size: 0.1
    at: [0.32, 0.68]
  - shape: dot
    size: 0.1
    at: [0.68, 0.68]
- - {shape: square, size: 0.9}
  - shape: dot
    size: 0.1
    at: [0.5, 0.5]
- - {shape: square, size: 0.9}
  - shape: dot
    size: 0.1
    at: [0.32, 0.32]
  - shape: dot
    size: 0.1
    at: [0.68, 0.32]
  - shape: dot
    size: 0.1
    at: [0.32, 0.5]
  - shape: dot
    size: 0.1
    at: [0.5, 0.5]
  - shape: dot
    size: 0.1
    at: [0.68, 0.5]
  - shape: dot
    size: 0.1
    at: [0.32, 0.68]
  - shape: dot
    size: 0.1
    at: [0.68, 0.68]
- - {shape: circle, size: 0.9}
  - shape: dot
    size: 0.1
    at: [0.32, 0.32]
  - shape: dot
    size: 0.1
    at: [0.68, 0.32]
  - shape: dot
    size: 0.1
    at: [0.32, 0.5]
  - shape: dot
    size: 0.1
    at: [0.5, 0.5]
  - shape: dot
    size: 0.1
    at: [0.68, 0.5]
  - shape: dot
    size: 0.1
    at: [0.32, 0.68]
  - shape: dot
    size: 0.1
    at: [0.68, 0.68]
- - {shape: circle, size: 0.9}
  - shape: dot
    size: 0.1
    at: [0.5, 0.5]
- - {shape: square, size: 0.9}
  - shape: dot
    size: 0.1
    at: [0.32, 0.32]
  - shape: dot
    size: 0.1
    at: [0.68, 0.32]
  - shape: dot
    size: 0.1
    at: [0.32, 0.5]
  - shape: dot
    size: 0.1
    at: [0.68, 0.5]
  - shape: dot
    size: 0.1
    at: [0.32, 0.68]
  - shape: dot
    size: 0.1
    at: [0.68, 0.68]
- - {shape: circle, size: 0.9}
  - shape: dot
    size: 0.1
    at: [0.32, 0.32]
  - shape: dot
    size: 0.1
    at: [0.68, 0.32]
  - shape: dot
    size: 0.1
    at: [0.5, 0.5]
  - shape: dot
    size: 0.1
    at: [0.32, 0.68]
  - shape: dot
    size: 0.1
    at: [0.68, 0.68]
answer: 5
