format: matrix-item/2
description: The third cell has one dot for each bar position at which the first two
  agree.
tags: {kind: unusual}
matrix:
- - - shape: rectangle
      size: 0.16
      at: [0.2, 0.82]
      aspect: 0.938
      colour: sky
    - shape: rectangle
      size: 0.48
      at: [0.4, 0.66]
      aspect: 0.312
      colour: sky
    - shape: rectangle
      size: 0.32
      at: [0.6, 0.74]
      aspect: 0.469
      colour: sky
    - shape: rectangle
      size: 0.64
      at: [0.8, 0.58]
      aspect: 0.234
      colour: sky
  - - shape: rectangle
      size: 0.16
      at: [0.2, 0.82]
      aspect: 0.938
      colour: sky
    - shape: rectangle
      size: 0.8
      at: [0.4, 0.5]
      aspect: 0.187
      colour: sky
    - shape: rectangle
      size: 0.32
      at: [0.6, 0.74]
      aspect: 0.469
      colour: sky
    - shape: rectangle
      size: 0.48
      at: [0.8, 0.66]
      aspect: 0.312
      colour: sky
  - - shape: dot
      row: 6
      number: 2
      at: [0.5, 0.5]
      size: 0.8
- - - shape: rectangle
      size: 0.64
      at: [0.2, 0.58]
      aspect: 0.234
      colour: sky
    - shape: rectangle
      size: 0.32
      at: [0.4, 0.74]
      aspect: 0.469
      colour: sky
    - shape: rectangle
      size: 0.16
      at: [0.6, 0.82]
      aspect: 0.938
      colour: sky
    - shape: rectangle
      size: 0.48
      at: [0.8, 0.66]
      aspect: 0.312
      colour: sky
  - - shape: rectangle
      size: 0.32
      at: [0.2, 0.74]
      aspect: 0.469
      colour: sky
    - shape: rectangle
      size: 0.32
      at: [0.4, 0.74]
      aspect: 0.469
      colour: sky
    - shape: rectangle
      size: 0.8
      at: [0.6, 0.5]
      aspect: 0.187
      colour: sky
    - shape: rectangle
      size: 0.64
      at: [0.8, 0.58]
      aspect: 0.234
      colour: sky
  - - shape: dot
      row: 6
      number: 1
      at: [0.5, 0.5]
      size: 0.8
- - - shape: rectangle
      size: 0.48
      at: [0.2, 0.66]
      aspect: 0.312
      colour: sky
    - shape: rectangle
      size: 0.16
      at: [0.4, 0.82]
      aspect: 0.938
      colour: sky
    - shape: rectangle
      size: 0.8
      at: [0.6, 0.5]
      aspect: 0.187
      colour: sky
    - shape: rectangle
      size: 0.32
      at: [0.8, 0.74]
      aspect: 0.469
      colour: sky
  - - shape: rectangle
      size: 0.48
      at: [0.2, 0.66]
      aspect: 0.312
      colour: sky
    - shape: rectangle
      size: 0.16
      at: [0.4, 0.82]
      aspect: 0.938
      colour: sky
    - shape: rectangle
      size: 0.8
      at: [0.6, 0.5]
      aspect: 0.187
      colour: sky
    - shape: rectangle
      size: 0.64
      at: [0.8, 0.58]
      aspect: 0.234
      colour: sky
  - '?'
options:
- - shape: dot
    row: 6
    number: 1
    at: [0.5, 0.5]
    size: 0.8
- - shape: dot
    row: 6
    number: 2
    at: [0.5, 0.5]
    size: 0.8
- - shape: dot
    row: 6
    number: 3
    at: [0.5, 0.5]
    size: 0.8
- - shape: dot
    row: 6
    number: 6
    at: [0.5, 0.5]
    size: 0.8
- - shape: dot
    row: 6
    number: 5
    at: [0.5, 0.5]
    size: 0.8
- - shape: dot
    row: 6
    number: 4
    at: [0.5, 0.5]
    size: 0.8
answer: 3
