format: matrix-item/2
description: Discs fall by one while triangles rise by one.
tags: {kind: classic}
series:
- - shape: circle
    size: 0.7
    shading: black
    row: 6
    number: 6
    at: [0.5, 0.3]
  - shape: equilateral
    size: 0.7
    shading: white
    row: 6
    number: 1
    at: [0.5, 0.7]
- - shape: circle
    size: 0.7
    shading: black
    row: 6
    number: 5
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
    number: 3
    at: [0.5, 0.3]
  - shape: equilateral
    size: 0.7
    shading: white
    row: 6
    number: 4
    at: [0.5, 0.7]
- '?'
options:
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
    number: 5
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
    number: 5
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
    number: 5
    at: [0.5, 0.7]
answer: 3
