format: matrix-item/2
description: The bars show how many discs of each colour the first two cells hold together.
tags: {kind: unusual}
matrix:
- - - shape: circle
      size: 0.18
      colour: red
      at: [0.233, 0.233]
    - shape: circle
      size: 0.18
      colour: red
      at: [0.767, 0.767]
    - shape: circle
      size: 0.18
      colour: blue
      at: [0.767, 0.5]
  - - shape: circle
      size: 0.18
      colour: red
      at: [0.767, 0.767]
    - shape: circle
      size: 0.18
      colour: yellow
      at: [0.767, 0.5]
  - - shape: rectangle
      size: 0.51
      aspect: 0.275
      colour: red
      at: [0.3, 0.625]
    - shape: rectangle
      size: 0.17
      aspect: 0.824
      colour: blue
      at: [0.5, 0.795]
    - shape: rectangle
      size: 0.17
      aspect: 0.824
      colour: yellow
      at: [0.7, 0.795]
- - - shape: circle
      size: 0.18
      colour: blue
      at: [0.5, 0.233]
    - shape: circle
      size: 0.18
      colour: blue
      at: [0.233, 0.233]
    - shape: circle
      size: 0.18
      colour: yellow
      at: [0.767, 0.233]
  - - shape: circle
      size: 0.18
      colour: red
      at: [0.233, 0.5]
    - shape: circle
      size: 0.18
      colour: blue
      at: [0.233, 0.233]
    - shape: circle
      size: 0.18
      colour: blue
      at: [0.5, 0.767]
    - shape: circle
      size: 0.18
      colour: yellow
      at: [0.767, 0.233]
  - - shape: rectangle
      size: 0.17
      aspect: 0.824
      colour: red
      at: [0.3, 0.795]
    - shape: rectangle
      size: 0.68
      aspect: 0.206
      colour: blue
      at: [0.5, 0.54]
    - shape: rectangle
      size: 0.34
      aspect: 0.412
      colour: yellow
      at: [0.7, 0.71]
- - - shape: circle
      size: 0.18
      colour: red
      at: [0.233, 0.233]
    - shape: circle
      size: 0.18
      colour: yellow
      at: [0.233, 0.5]
    - shape: circle
      size: 0.18
      colour: yellow
      at: [0.233, 0.767]
    - shape: circle
      size: 0.18
      colour: blue
      at: [0.5, 0.5]
  - - shape: circle
      size: 0.18
      colour: yellow
      at: [0.5, 0.5]
    - shape: circle
      size: 0.18
      colour: red
      at: [0.767, 0.5]
    - shape: circle
      size: 0.18
      colour: blue
      at: [0.767, 0.767]
  - '?'
options:
- - shape: rectangle
    size: 0.17
    aspect: 0.824
    colour: red
    at: [0.3, 0.795]
  - shape: rectangle
    size: 0.68
    aspect: 0.206
    colour: blue
    at: [0.5, 0.54]
  - shape: rectangle
    size: 0.51
    aspect: 0.275
    colour: yellow
    at: [0.7, 0.625]
- - shape: rectangle
    size: 0.34
    aspect: 0.412
    colour: red
    at: [0.3, 0.71]
  - shape: rectangle
    size: 0.34
    aspect: 0.412
    colour: blue
    at: [0.5, 0.71]
  - shape: rectangle
    size: 0.51
    aspect: 0.275
    colour: yellow
    at: [0.7, 0.625]
- - shape: rectangle
    size: 0.17
    aspect: 0.824
    colour: red
    at: [0.3, 0.795]
  - shape: rectangle
    size: 0.68
    aspect: 0.206
    colour: blue
    at: [0.5, 0.54]
  - shape: rectangle
    size: 0.17
    aspect: 0.824
    colour: yellow
    at: [0.7, 0.795]
- - shape: rectangle
    size: 0.34
    aspect: 0.412
    colour: red
    at: [0.3, 0.71]
  - shape: rectangle
    size: 0.68
    aspect: 0.206
    colour: blue
    at: [0.5, 0.54]
  - shape: rectangle
    size: 0.17
    aspect: 0.824
    colour: yellow
    at: [0.7, 0.795]
- - shape: rectangle
    size: 0.17
    aspect: 0.824
    colour: red
    at: [0.3, 0.795]
  - shape: rectangle
    size: 0.34
    aspect: 0.412
    colour: blue
    at: [0.5, 0.71]
  - shape: rectangle
    size: 0.17
    aspect: 0.824
    colour: yellow
    at: [0.7, 0.795]
- - shape: rectangle
    size: 0.17
    aspect: 0.824
    colour: red
    at: [0.3, 0.795]
  - shape: rectangle
    size: 0.34
    aspect: 0.412
    colour: blue
    at: [0.5, 0.71]
  - shape: rectangle
    size: 0.51
    aspect: 0.275
    colour: yellow
    at: [0.7, 0.625]
- - shape: rectangle
    size: 0.34
    aspect: 0.412
    colour: red
    at: [0.3, 0.71]
  - shape: rectangle
    size: 0.34
    aspect: 0.412
    colour: blue
    at: [0.5, 0.71]
  - shape: rectangle
    size: 0.17
    aspect: 0.824
    colour: yellow
    at: [0.7, 0.795]
- - shape: rectangle
    size: 0.34
    aspect: 0.412
    colour: red
    at: [0.3, 0.71]
  - shape: rectangle
    size: 0.68
    aspect: 0.206
    colour: blue
    at: [0.5, 0.54]
  - shape: rectangle
    size: 0.51
    aspect: 0.275
    colour: yellow
    at: [0.7, 0.625]
answer: 2
