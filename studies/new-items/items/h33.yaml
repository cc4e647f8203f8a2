format: matrix-item/2
description: Each third bar is the taller of the corresponding two.
tags: {kind: unusual}
matrix:
- - - shape: rectangle
      size: 0.16
      at: [0.3, 0.82]
      aspect: 0.938
      colour: sky
    - shape: rectangle
      size: 0.64
      at: [0.5, 0.58]
      aspect: 0.234
      colour: sky
    - shape: rectangle
      size: 0.32
      at: [0.7, 0.74]
      aspect: 0.469
      colour: sky
  - - shape: rectangle
      size: 0.48
      at: [0.3, 0.66]
      aspect: 0.312
      colour: sky
    - shape: rectangle
      size: 0.32
      at: [0.5, 0.74]
      aspect: 0.469
      colour: sky
    - shape: rectangle
      size: 0.16
      at: [0.7, 0.82]
      aspect: 0.938
      colour: sky
  - - shape: rectangle
      size: 0.48
      at: [0.3, 0.66]
      aspect: 0.312
      colour: sky
    - shape: rectangle
      size: 0.64
      at: [0.5, 0.58]
      aspect: 0.234
      colour: sky
    - shape: rectangle
      size: 0.32
      at: [0.7, 0.74]
      aspect: 0.469
      colour: sky
- - - shape: rectangle
      size: 0.8
      at: [0.3, 0.5]
      aspect: 0.187
      colour: sky
    - shape: rectangle
      size: 0.16
      at: [0.5, 0.82]
      aspect: 0.938
      colour: sky
    - shape: rectangle
      size: 0.48
      at: [0.7, 0.66]
      aspect: 0.312
      colour: sky
  - - shape: rectangle
      size: 0.32
      at: [0.3, 0.74]
      aspect: 0.469
      colour: sky
    - shape: rectangle
      size: 0.64
      at: [0.5, 0.58]
      aspect: 0.234
      colour: sky
    - shape: rectangle
      size: 0.64
      at: [0.7, 0.58]
      aspect: 0.234
      colour: sky
  - - shape: rectangle
      size: 0.8
      at: [0.3, 0.5]
      aspect: 0.187
      colour: sky
    - shape: rectangle
      size: 0.64
      at: [0.5, 0.58]
      aspect: 0.234
      colour: sky
    - shape: rectangle
      size: 0.64
      at: [0.7, 0.58]
      aspect: 0.234
      colour: sky
- - - shape: rectangle
      size: 0.32
      at: [0.3, 0.74]
      aspect: 0.469
      colour: sky
    - shape: rectangle
      size: 0.8
      at: [0.5, 0.5]
      aspect: 0.187
      colour: sky
    - shape: rectangle
      size: 0.16
      at: [0.7, 0.82]
      aspect: 0.938
      colour: sky
  - - shape: rectangle
      size: 0.64
      at: [0.3, 0.58]
      aspect: 0.234
      colour: sky
    - shape: rectangle
      size: 0.16
      at: [0.5, 0.82]
      aspect: 0.938
      colour: sky
    - shape: rectangle
      size: 0.48
      at: [0.7, 0.66]
      aspect: 0.312
      colour: sky
  - '?'
options:
- - shape: rectangle
    size: 0.32
    at: [0.3, 0.74]
    aspect: 0.469
    colour: sky
  - shape: rectangle
    size: 0.16
    at: [0.5, 0.82]
    aspect: 0.938
    colour: sky
  - shape: rectangle
    size: 0.16
    at: [0.7, 0.82]
    aspect: 0.938
    colour: sky
- - shape: rectangle
    size: 0.64
    at: [0.3, 0.58]
    aspect: 0.234
    colour: sky
  - shape: rectangle
    size: 0.16
    at: [0.5, 0.82]
    aspect: 0.938
    colour: sky
  - shape: rectangle
    size: 0.16
    at: [0.7, 0.82]
    aspect: 0.938
    colour: sky
- - shape: rectangle
    size: 0.32
    at: [0.3, 0.74]
    aspect: 0.469
    colour: sky
  - shape: rectangle
    size: 0.8
    at: [0.5, 0.5]
    aspect: 0.187
    colour: sky
  - shape: rectangle
    size: 0.48
    at: [0.7, 0.66]
    aspect: 0.312
    colour: sky
- - shape: rectangle
    size: 0.32
    at: [0.3, 0.74]
    aspect: 0.469
    colour: sky
  - shape: rectangle
    size: 0.8
    at: [0.5, 0.5]
    aspect: 0.187
    colour: sky
  - shape: rectangle
    size: 0.16
    at: [0.7, 0.82]
    aspect: 0.938
    colour: sky
- - shape: rectangle
    size: 0.64
    at: [0.3, 0.58]
    aspect: 0.234
    colour: sky
  - shape: rectangle
    size: 0.8
    at: [0.5, 0.5]
    aspect: 0.187
    colour: sky
  - shape: rectangle
    size: 0.48
    at: [0.7, 0.66]
    aspect: 0.312
    colour: sky
- - shape: rectangle
    size: 0.64
    at: [0.3, 0.58]
    aspect: 0.234
    colour: sky
  - shape: rectangle
    size: 0.8
    at: [0.5, 0.5]
    aspect: 0.187
    colour: sky
  - shape: rectangle
    size: 0.16
    at: [0.7, 0.82]
    aspect: 0.938
    colour: sky
- - shape: rectangle
    size: 0.32
    at: [0.3, 0.74]
    aspect: 0.469
    colour: sky
  - shape: rectangle
    size: 0.16
    at: [0.5, 0.82]
    aspect: 0.938
    colour: sky
  - shape: rectangle
    size: 0.48
    at: [0.7, 0.66]
    aspect: 0.312
    colour: sky
- - shape: rectangle
    size: 0.64
    at: [0.3, 0.58]
    aspect: 0.234
    colour: sky
  - shape: rectangle
    size: 0.16
    at: [0.5, 0.82]
    aspect: 0.938
    colour: sky
  - shape: rectangle
    size: 0.48
    at: [0.7, 0.66]
    aspect: 0.312
    colour: sky
answer: 5
