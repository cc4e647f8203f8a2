format: matrix-item/2
description: Discs increase along rows and triangles decrease down columns.
tags: {kind: classic}
matrix:
- - - shape: circle
      size: 0.7
      shading: black
      row: 6
      number: 2
      at: [0.5, 0.3]
    - shape: equilateral
      size: 0.7
      shading: white
      row: 6
      number: 4
      at: [0.5, 0.7]
  - - shape: circle
      size: 0.7
      shading: black
      row: 6
      number: 3
      at: [0.5, 0.3]
    - shape: equilateral
      size: 0.7
      shading: white
      row: 6
      number: 4
      at: [0.5, 0.7]
  - - shape: circle
      size: 0.7
      shading: black
      row: 6
      number: 4
      at: [0.5, 0.3]
    - shape: equilateral
      size: 0.7
      shading: white
      row: 6
      number: 4
      at: [0.5, 0.7]
- - - shape: circle
      size: 0.7
      shading: black
      row: 6
      number: 2
      at: [0.5, 0.3]
    - shape: equilateral
      size: 0.7
      shading: white
      row: 6
      number: 3
      at: [0.5, 0.7]
  - - shape: circle
      size: 0.7
      shading: black
      row: 6
      number: 3
      at: [0.5, 0.3]
    - shape: equilateral
      size: 0.7
      shading: white
      row: 6
      number: 3
      at: [0.5, 0.7]
  - - shape: circle
      size: 0.7
      shading: black
      row: 6
      number: 4
      at: [0.5, 0.3]
    - shape: equilateral
      size: 0.7
      shading: white
      row: 6
      number: 3
      at: [0.5, 0.7]
- - - shape: circle
      size: 0.7
      shading: black
      row: 6
      number: 2
      at: [0.5, 0.3]
    - shape: equilateral
      size: 0.7
      shading: white
      row: 6
      number: 2
      at: [0.5, 0.7]
  - - shape: circle
      size: 0.7
      shading: black
      row: 6
      number: 3
      at: [0.5, 0.3]
    - shape: equilateral
      size: 0.7
      shading: white
      row: 6
      number: 2
      at: [0.5, 0.7]
  - '?'
options:
- - shape: circle
    size: 0.7
    shading: black
    row: 6
    number: 4
    at: [0.5, 0.3]
  - shape: equilateral
    size: 0.7
    shading: white
    row: 6
    number: 3
    at: [0.5, 0.7]
- - shape: circle
    size: 0.7
    shading: black
    row: 6
    number: 4
    at: [0.5, 0.3]
  - shape: equilateral
    size: 0.7
    shading: white
    row: 6
    number: 2
    at: [0.5, 0.7]
- - shape: circle
    size: 0.7
    shading: black
    row: 6
    number: 3
    at: [0.5, 0.3]
  - shape: equilateral
    size: 0.7
    shading: white
    row: 6
    number: 3
    at: [0.5, 0.7]
- - shape: circle
    size: 0.7
    shading: black
    row: 6
    number: 2
    at: [0.5, 0.3]
  - shape: equilateral
    size: 0.7
    shading: white
    row: 6
    number: 3
    at: [0.5, 0.7]
- - shape: circle
    size: 0.7
    shading: black
    row: 6
    number: 3
    at: [0.5, 0.3]
  - shape: equilateral
    size: 0.7
    shading: white
    row: 6
    number: 2
    at: [0.5, 0.7]
- - shape: circle
    size: 0.7
    shading: black
    row: 6
    number: 2
    at: [0.5, 0.3]
  - shape: equilateral
    size: 0.7
    shading: white
    row: 6
    number: 2
    at: [0.5, 0.7]
answer: 2
