format: matrix-item/2
description: The third rod is as long as the first two together, and lies like the second.
tags: {kind: unusual}
matrix:
- - - shape: square
      size: 0.14
      orientation: 0
      colour: yellow
      at: [0.5, 0.5]
  - - shape: square
      size: 0.14
      orientation: 90
      colour: yellow
      at: [0.43, 0.5]
    - shape: square
      size: 0.14
      orientation: 90
      colour: yellow
      at: [0.57, 0.5]
  - - shape: square
      size: 0.14
      orientation: 90
      colour: yellow
      at: [0.36, 0.5]
    - shape: square
      size: 0.14
      orientation: 90
      colour: yellow
      at: [0.5, 0.5]
    - shape: square
      size: 0.14
      orientation: 90
      colour: yellow
      at: [0.64, 0.5]
- - - shape: square
      size: 0.14
      orientation: 90
      colour: yellow
      at: [0.36, 0.5]
    - shape: square
      size: 0.14
      orientation: 90
      colour: yellow
      at: [0.5, 0.5]
    - shape: square
      size: 0.14
      orientation: 90
      colour: yellow
      at: [0.64, 0.5]
  - - shape: square
      size: 0.14
      orientation: 45
      colour: yellow
      at: [0.451, 0.549]
    - shape: square
      size: 0.14
      orientation: 45
      colour: yellow
      at: [0.549, 0.451]
  - - shape: square
      size: 0.14
      orientation: 45
      colour: yellow
      at: [0.302, 0.698]
    - shape: square
      size: 0.14
      orientation: 45
      colour: yellow
      at: [0.401, 0.599]
    - shape: square
      size: 0.14
      orientation: 45
      colour: yellow
      at: [0.5, 0.5]
    - shape: square
      size: 0.14
      orientation: 45
      colour: yellow
      at: [0.599, 0.401]
    - shape: square
      size: 0.14
      orientation: 45
      colour: yellow
      at: [0.698, 0.302]
- - - shape: square
      size: 0.14
      orientation: 45
      colour: yellow
      at: [0.451, 0.549]
    - shape: square
      size: 0.14
      orientation: 45
      colour: yellow
      at: [0.549, 0.451]
  - - shape: square
      size: 0.14
      orientation: 0
      colour: yellow
      at: [0.5, 0.71]
    - shape: square
      size: 0.14
      orientation: 0
      colour: yellow
      at: [0.5, 0.57]
    - shape: square
      size: 0.14
      orientation: 0
      colour: yellow
      at: [0.5, 0.43]
    - shape: square
      size: 0.14
      orientation: 0
      colour: yellow
      at: [0.5, 0.29]
  - '?'
options:
- - shape: square
    size: 0.14
    orientation: 45
    colour: yellow
    at: [0.451, 0.549]
  - shape: square
    size: 0.14
    orientation: 45
    colour: yellow
    at: [0.549, 0.451]
- - shape: square
    size: 0.14
    orientation: 45
    colour: yellow
    at: [0.302, 0.698]
  - shape: square
    size: 0.14
    orientation: 45
    colour: yellow
    at: [0.401, 0.599]
  - shape: square
    size: 0.14
    orientation: 45
    colour: yellow
    at: [0.5, 0.5]
  - shape: square
    size: 0.14
    orientation: 45
    colour: yellow
    at: [0.599, 0.401]
  - shape: square
    size: 0.14
    orientation: 45
    colour: yellow
    at: [0.698, 0.302]
- - shape: square
    size: 0.14
    orientation: 0
    colour: yellow
    at: [0.5, 0.78]
  - shape: square
    size: 0.14
    orientation: 0
    colour: yellow
    at: [0.5, 0.64]
  - shape: square
    size: 0.14
    orientation: 0
    colour: yellow
    at: [0.5, 0.5]
  - shape: square
    size: 0.14
    orientation: 0
    colour: yellow
    at: [0.5, 0.36]
  - shape: square
    size: 0.14
    orientation: 0
    colour: yellow
    at: [0.5, 0.22]
- - shape: square
    size: 0.14
    orientation: 0
    colour: yellow
    at: [0.5, 0.71]
  - shape: square
    size: 0.14
    orientation: 0
    colour: yellow
    at: [0.5, 0.57]
  - shape: square
    size: 0.14
    orientation: 0
    colour: yellow
    at: [0.5, 0.43]
  - shape: square
    size: 0.14
    orientation: 0
    colour: yellow
    at: [0.5, 0.29]
- - shape: square
    size: 0.14
    orientation: 0
    colour: yellow
    at: [0.5, 0.57]
  - shape: square
    size: 0.14
    orientation: 0
    colour: yellow
    at: [0.5, 0.43]
- - shape: square
    size: 0.14
    orientation: 45
    colour: yellow
    at: [0.352, 0.648]
  - shape: square
    size: 0.14
    orientation: 45
    colour: yellow
    at: [0.451, 0.549]
  - shape: square
    size: 0.14
    orientation: 45
    colour: yellow
    at: [0.549, 0.451]
  - shape: square
    size: 0.14
    orientation: 45
    colour: yellow
    at: [0.648, 0.352]
- - shape: square
    size: 0.14
    orientation: 45
    colour: yellow
    at: [0.253, 0.747]
  - shape: square
    size: 0.14
    orientation: 45
    colour: yellow
    at: [0.352, 0.648]
  - shape: square
    size: 0.14
    orientation: 45
    colour: yellow
    at: [0.451, 0.549]
  - shape: square
    size: 0.14
    orientation: 45
    colour: yellow
    at: [0.549, 0.451]
  - shape: square
    size: 0.14
    orientation: 45
    colour: yellow
    at: [0.648, 0.352]
  - shape: square
    size: 0.14
    orientation: 45
    colour: yellow
    at: [0.747, 0.253]
- - shape: square
    size: 0.14
    orientation: 0
    colour: yellow
    at: [0.5, 0.85]
  - shape: square
    size: 0.14
    orientation: 0
    colour: yellow
    at: [0.5, 0.71]
  - shape: square
    size: 0.14
    orientation: 0
    colour: yellow
    at: [0.5, 0.57]
  - shape: square
    size: 0.14
    orientation: 0
    colour: yellow
    at: [0.5, 0.43]
  - shape: square
    size: 0.14
    orientation: 0
    colour: yellow
    at: [0.5, 0.29]
  - shape: square
    size: 0.14
    orientation: 0
    colour: yellow
    at: [0.5, 0.15]
answer: 8
