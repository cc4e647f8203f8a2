format: matrix-item/2
description: The two kinds of figure exchange their numbers.
tags: {kind: unusual}
analogy:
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
    number: 5
    at: [0.5, 0.3]
  - shape: equilateral
    size: 0.7
    shading: white
    row: 6
    number: 2
    at: [0.5, 0.7]
- - shape: square
    size: 0.7
    shading: black
    row: 6
    number: 4
    at: [0.5, 0.3]
  - shape: heart
    size: 0.7
    shading: white
    row: 6
    number: 1
    at: [0.5, 0.7]
- '?'
options:
- - shape: square
    size: 0.7
    shading: black
    row: 6
    number: 4
    at: [0.5, 0.3]
  - shape: heart
    size: 0.7
    shading: white
    row: 6
    number: 1
    at: [0.5, 0.7]
- - shape: square
    size: 0.7
    shading: black
    row: 6
    number: 1
    at: [0.5, 0.3]
  - shape: heart
    size: 0.7
    shading: white
    row: 6
    number: 4
    at: [0.5, 0.7]
- - shape: square
    size: 0.7
    shading: black
    row: 6
    number: 4
    at: [0.5, 0.3]
  - shape: heart
    size: 0.7
    shading: white
    row: 6
    number: 4
    at: [0.5, 0.7]
- - shape: square
    size: 0.7
    shading: black
    row: 6
    number: 1
    at: [0.5, 0.3]
  - shape: heart
    size: 0.7
    shading: white
    row: 6
    number: 1
    at: [0.5, 0.7]
- - shape: square
    size: 0.7
    shading: black
    row: 6
    number: 2
    at: [0.5, 0.3]
  - shape: heart
    size: 0.7
    shading: white
    row: 6
    number: 4
    at: [0.5, 0.7]
- - shape: square
    size: 0.7
    shading: black
    row: 6
    number: 2
    at: [0.5, 0.3]
  - shape: heart
    size: 0.7
    shading: white
    row: 6
    number: 1
    at: [0.5, 0.7]
answer: 2
