format: matrix-item/2
description: Black discs are added and white discs subtracted to give the third cell.
tags: {kind: unusual}
matrix:
- - - shape: circle
      size: 0.7
      shading: black
      row: 5
      number: 1
      at: [0.5, 0.3]
    - shape: circle
      size: 0.7
      shading: white
      row: 5
      number: 4
      at: [0.5, 0.7]
  - - shape: circle
      size: 0.7
      shading: black
      row: 5
      number: 2
      at: [0.5, 0.3]
    - shape: circle
      size: 0.7
      shading: white
      row: 5
      number: 1
      at: [0.5, 0.7]
  - - shape: circle
      size: 0.7
      shading: black
      row: 5
      number: 3
      at: [0.5, 0.3]
    - shape: circle
      size: 0.7
      shading: white
      row: 5
      number: 3
      at: [0.5, 0.7]
- - - shape: circle
      size: 0.7
      shading: black
      row: 5
      number: 3
      at: [0.5, 0.3]
    - shape: circle
      size: 0.7
      shading: white
      row: 5
      number: 5
      at: [0.5, 0.7]
  - - shape: circle
      size: 0.7
      shading: black
      row: 5
      number: 2
      at: [0.5, 0.3]
    - shape: circle
      size: 0.7
      shading: white
      row: 5
      number: 3
      at: [0.5, 0.7]
  - - shape: circle
      size: 0.7
      shading: black
      row: 5
      number: 5
      at: [0.5, 0.3]
    - shape: circle
      size: 0.7
      shading: white
      row: 5
      number: 2
      at: [0.5, 0.7]
- - - shape: circle
      size: 0.7
      shading: black
      row: 5
      number: 2
      at: [0.5, 0.3]
    - shape: circle
      size: 0.7
      shading: white
      row: 5
      number: 3
      at: [0.5, 0.7]
  - - shape: circle
      size: 0.7
      shading: black
      row: 5
      number: 2
      at: [0.5, 0.3]
    - shape: circle
      size: 0.7
      shading: white
      row: 5
      number: 2
      at: [0.5, 0.7]
  - '?'
options:
- - shape: circle
    size: 0.7
    shading: black
    row: 5
    number: 3
    at: [0.5, 0.3]
  - shape: circle
    size: 0.7
    shading: white
    row: 5
    number: 5
    at: [0.5, 0.7]
- - shape: circle
    size: 0.7
    shading: black
    row: 5
    number: 2
    at: [0.5, 0.3]
  - shape: circle
    size: 0.7
    shading: white
    row: 5
    number: 5
    at: [0.5, 0.7]
- - shape: circle
    size: 0.7
    shading: black
    row: 5
    number: 4
    at: [0.5, 0.3]
  - shape: circle
    size: 0.7
    shading: white
    row: 5
    number: 5
    at: [0.5, 0.7]
- - shape: circle
    size: 0.7
    shading: black
    row: 5
    number: 4
    at: [0.5, 0.3]
  - shape: circle
    size: 0.7
    shading: white
    row: 5
    number: 1
    at: [0.5, 0.7]
- - shape: circle
    size: 0.7
    shading: black
    row: 5
    number: 2
    at: [0.5, 0.3]
  - shape: circle
    size: 0.7
    shading: white
    row: 5
    number: 1
    at: [0.5, 0.7]
- - shape: circle
    size: 0.7
    shading: black
    row: 5
    number: 3
    at: [0.5, 0.3]
  - shape: circle
    size: 0.7
    shading: white
    row: 5
    number: 1
    at: [0.5, 0.7]
answer: 4
