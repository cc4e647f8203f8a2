format: matrix-item/2
description: The dots count the sides of the polygon.
tags: {kind: unusual}
matrix:
- - - shape: equilateral
      size: 0.5
      at: [0.5, 0.36]
    - shape: dot
      row: 8
      number: 3
      at: [0.5, 0.82]
      size: 0.8
  - - shape: hexagon
      size: 0.5
      at: [0.5, 0.36]
    - shape: dot
      row: 8
      number: 6
      at: [0.5, 0.82]
      size: 0.8
  - - shape: square
      size: 0.5
      at: [0.5, 0.36]
    - shape: dot
      row: 8
      number: 4
      at: [0.5, 0.82]
      size: 0.8
- - - shape: pentagon
      size: 0.5
      at: [0.5, 0.36]
    - shape: dot
      row: 8
      number: 5
      at: [0.5, 0.82]
      size: 0.8
  - - shape: equilateral
      size: 0.5
      at: [0.5, 0.36]
    - shape: dot
      row: 8
      number: 3
      at: [0.5, 0.82]
      size: 0.8
  - - shape: hexagon
      size: 0.5
      at: [0.5, 0.36]
    - shape: dot
      row: 8
      number: 6
      at: [0.5, 0.82]
      size: 0.8
- - - shape: square
      size: 0.5
      at: [0.5, 0.36]
    - shape: dot
      row: 8
      number: 4
      at: [0.5, 0.82]
      size: 0.8
  - - shape: heptagon
      size: 0.5
      at: [0.5, 0.36]
    - shape: dot
      row: 8
      number: 7
      at: [0.5, 0.82]
      size: 0.8
  - '?'
options:
- - shape: hexagon
    size: 0.5
    at: [0.5, 0.36]
  - shape: dot
    row: 8
    number: 5
    at: [0.5, 0.82]
    size: 0.8
- - shape: equilateral
    size: 0.5
    at: [0.5, 0.36]
  - shape: dot
    row: 8
    number: 5
    at: [0.5, 0.82]
    size: 0.8
- - shape: pentagon
    size: 0.5
    at: [0.5, 0.36]
  - shape: dot
    row: 8
    number: 5
    at: [0.5, 0.82]
    size: 0.8
- - shape: hexagon
    size: 0.5
    at: [0.5, 0.36]
  - shape: dot
    row: 8
    number: 4
    at: [0.5, 0.82]
    size: 0.8
- - shape: square
    size: 0.5
    at: [0.5, 0.36]
  - shape: dot
    row: 8
    number: 6
    at: [0.5, 0.82]
    size: 0.8
- - shape: equilateral
    size: 0.5
    at: [0.5, 0.36]
  - shape: dot
    row: 8
    number: 6
    at: [0.5, 0.82]
    size: 0.8
- - shape: pentagon
    size: 0.5
    at: [0.5, 0.36]
  - shape: dot
    row: 8
    number: 4
    at: [0.5, 0.82]
    size: 0.8
- - shape: square
    size: 0.5
    at: [0.5, 0.36]
  - shape: dot
    row: 8
    number: 3
    at: [0.5, 0.82]
    size: 0.8
answer: 3
