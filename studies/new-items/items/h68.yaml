format: matrix-item/2
description: Each count pair is the sum and the difference of the previous pair.
tags: {kind: unusual}
matrix:
- - - shape: circle
      row: 8
      number: 2
      at: [0.5, 0.3]
      size: 0.8
      colour: blue
    - shape: circle
      row: 8
      number: 1
      at: [0.5, 0.7]
      size: 0.8
      colour: orange
  - - shape: circle
      row: 8
      number: 3
      at: [0.5, 0.3]
      size: 0.8
      colour: blue
    - shape: circle
      row: 8
      number: 1
      at: [0.5, 0.7]
      size: 0.8
      colour: orange
  - - shape: circle
      row: 8
      number: 4
      at: [0.5, 0.3]
      size: 0.8
      colour: blue
    - shape: circle
      row: 8
      number: 2
      at: [0.5, 0.7]
      size: 0.8
      colour: orange
- - - shape: circle
      row: 8
      number: 4
      at: [0.5, 0.3]
      size: 0.8
      colour: blue
    - shape: circle
      row: 8
      number: 1
      at: [0.5, 0.7]
      size: 0.8
      colour: orange
  - - shape: circle
      row: 8
      number: 5
      at: [0.5, 0.3]
      size: 0.8
      colour: blue
    - shape: circle
      row: 8
      number: 3
      at: [0.5, 0.7]
      size: 0.8
      colour: orange
  - - shape: circle
      row: 8
      number: 8
      at: [0.5, 0.3]
      size: 0.8
      colour: blue
    - shape: circle
      row: 8
      number: 2
      at: [0.5, 0.7]
      size: 0.8
      colour: orange
- - - shape: circle
      row: 8
      number: 3
      at: [0.5, 0.3]
      size: 0.8
      colour: blue
    - shape: circle
      row: 8
      number: 2
      at: [0.5, 0.7]
      size: 0.8
      colour: orange
  - - shape: circle
      row: 8
      number: 5
      at: [0.5, 0.3]
      size: 0.8
      colour: blue
    - shape: circle
      row: 8
      number: 1
      at: [0.5, 0.7]
      size: 0.8
      colour: orange
  - '?'
options:
- - shape: circle
    row: 8
    number: 6
    at: [0.5, 0.3]
    size: 0.8
    colour: blue
  - shape: circle
    row: 8
    number: 4
    at: [0.5, 0.7]
    size: 0.8
    colour: orange
- - shape: circle
    row: 8
    number: 7
    at: [0.5, 0.3]
    size: 0.8
    colour: blue
  - shape: circle
    row: 8
    number: 2
    at: [0.5, 0.7]
    size: 0.8
    colour: orange
- - shape: circle
    row: 8
    number: 4
    at: [0.5, 0.3]
    size: 0.8
    colour: blue
  - shape: circle
    row: 8
    number: 4
    at: [0.5, 0.7]
    size: 0.8
    colour: orange
- - shape: circle
    row: 8
    number: 6
    at: [0.5, 0.3]
    size: 0.8
    colour: blue
  - shape: circle
    row: 8
    number: 2
    at: [0.5, 0.7]
    size: 0.8
    colour: orange
- - shape: circle
    row: 8
    number: 5
    at: [0.5, 0.3]
    size: 0.8
    colour: blue
  - shape: circle
    row: 8
    number: 2
    at: [0.5, 0.7]
    size: 0.8
    colour: orange
- - shape: circle
    row: 8
    number: 5
    at: [0.5, 0.3]
    size: 0.8
    colour: blue
  - shape: circle
    row: 8
    number: 4
    at: [0.5, 0.7]
    size: 0.8
    colour: orange
- - shape: circle
    row: 8
    number: 4
    at: [0.5, 0.3]
    size: 0.8
    colour: blue
  - shape: circle
    row: 8
    number: 2
    at: [0.5, 0.7]
    size: 0.8
    colour: orange
- - shape: circle
    row: 8
    number: 7
    at: [0.5, 0.3]
    size: 0.8
    colour: blue
  - shape: circle
    row: 8
    number: 4
    at: [0.5, 0.7]
    size: 0.8
    colour: orange
answer: 1
