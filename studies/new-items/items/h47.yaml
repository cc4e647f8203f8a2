format: matrix-item/2
description: Width comes from the first and height from the second.
tags: {kind: unusual}
matrix:
- - - shape: rectangle
      size: 0.6
      at: [0.5, 0.5]
      aspect: 0.333
      colour: orange
  - - shape: rectangle
      size: 0.8
      at: [0.5, 0.5]
      aspect: 2.0
      colour: orange
  - - shape: rectangle
      size: 0.4
      at: [0.5, 0.5]
      aspect: 0.5
      colour: orange
- - - shape: rectangle
      size: 0.8
      at: [0.5, 0.5]
      aspect: 4.0
      colour: orange
  - - shape: rectangle
      size: 0.6
      at: [0.5, 0.5]
      aspect: 0.667
      colour: orange
  - - shape: rectangle
      size: 0.8
      at: [0.5, 0.5]
      aspect: 1.333
      colour: orange
- - - shape: rectangle
      size: 0.6
      at: [0.5, 0.5]
      aspect: 1.5
      colour: orange
  - - shape: rectangle
      size: 0.8
      at: [0.5, 0.5]
      aspect: 0.25
      colour: orange
  - '?'
options:
- - shape: rectangle
    size: 0.6
    at: [0.5, 0.5]
    aspect: 1.0
    colour: orange
- - shape: rectangle
    size: 0.6
    at: [0.5, 0.5]
    aspect: 1.5
    colour: orange
- - shape: rectangle
    size: 0.8
    at: [0.5, 0.5]
    aspect: 0.75
    colour: orange
- - shape: rectangle
    size: 0.8
    at: [0.5, 0.5]
    aspect: 0.25
    colour: orange
- - shape: rectangle
    size: 0.2
    at: [0.5, 0.5]
    aspect: 1.0
    colour: orange
- - shape: rectangle
    size: 0.6
    at: [0.5, 0.5]
    aspect: 3.0
    colour: orange
- - shape: rectangle
    size: 0.4
    at: [0.5, 0.5]
    aspect: 0.5
    colour: orange
- - shape: rectangle
    size: 0.6
    at: [0.5, 0.5]
    aspect: 0.333
    colour: orange
answer: 3
