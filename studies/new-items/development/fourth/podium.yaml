format: matrix-item/2
description: The beads are reordered by the heights of the bars in their places, from shortest to tallest.
tags: {kind: unusual}
matrix:
- - - shape: rectangle
      size: 0.34
      aspect: 0.412
      colour: white
      at: [0.2, 0.71]
    - shape: rectangle
      size: 0.17
      aspect: 0.824
      colour: white
      at: [0.4, 0.795]
    - shape: rectangle
      size: 0.51
      aspect: 0.275
      colour: white
      at: [0.6, 0.625]
    - shape: rectangle
      size: 0.68
      aspect: 0.206
      colour: white
      at: [0.8, 0.54]
  - - shape: circle
      size: 0.17
      colour: red
      at: [0.2, 0.5]
    - shape: circle
      size: 0.17
      colour: blue
      at: [0.4, 0.5]
    - shape: circle
      size: 0.17
      colour: yellow
      at: [0.6, 0.5]
    - shape: circle
      size: 0.17
      colour: green
      at: [0.8, 0.5]
  - - shape: circle
      size: 0.17
      colour: blue
      at: [0.2, 0.5]
    - shape: circle
      size: 0.17
      colour: red
      at: [0.4, 0.5]
    - shape: circle
      size: 0.17
      colour: yellow
      at: [0.6, 0.5]
    - shape: circle
      size: 0.17
      colour: green
      at: [0.8, 0.5]
- - - shape: rectangle
      size: 0.68
      aspect: 0.206
      colour: white
      at: [0.2, 0.54]
    - shape: rectangle
      size: 0.51
      aspect: 0.275
      colour: white
      at: [0.4, 0.625]
    - shape: rectangle
      size: 0.17
      aspect: 0.824
      colour: white
      at: [0.6, 0.795]
    - shape: rectangle
      size: 0.34
      aspect: 0.412
      colour: white
      at: [0.8, 0.71]
  - - shape: circle
      size: 0.17
      colour: green
      at: [0.2, 0.5]
    - shape: circle
      size: 0.17
      colour: yellow
      at: [0.4, 0.5]
    - shape: circle
      size: 0.17
      colour: red
      at: [0.6, 0.5]
    - shape: circle
      size: 0.17
      colour: blue
      at: [0.8, 0.5]
  - - shape: circle
      size: 0.17
      colour: red
      at: [0.2, 0.5]
    - shape: circle
      size: 0.17
      colour: blue
      at: [0.4, 0.5]
    - shape: circle
      size: 0.17
      colour: yellow
      at: [0.6, 0.5]
    - shape: circle
      size: 0.17
      colour: green
      at: [0.8, 0.5]
- - - shape: rectangle
      size: 0.51
      aspect: 0.275
      colour: white
      at: [0.2, 0.625]
    - shape: rectangle
      size: 0.17
      aspect: 0.824
      colour: white
      at: [0.4, 0.795]
    - shape: rectangle
      size: 0.68
      aspect: 0.206
      colour: white
      at: [0.6, 0.54]
    - shape: rectangle
      size: 0.34
      aspect: 0.412
      colour: white
      at: [0.8, 0.71]
  - - shape: circle
      size: 0.17
      colour: blue
      at: [0.2, 0.5]
    - shape: circle
      size: 0.17
      colour: green
      at: [0.4, 0.5]
    - shape: circle
      size: 0.17
      colour: red
      at: [0.6, 0.5]
    - shape: circle
      size: 0.17
      colour: yellow
      at: [0.8, 0.5]
  - '?'
options:
- - shape: circle
    size: 0.17
    colour: green
    at: [0.2, 0.5]
  - shape: circle
    size: 0.17
    colour: yellow
    at: [0.4, 0.5]
  - shape: circle
    size: 0.17
    colour: blue
    at: [0.6, 0.5]
  - shape: circle
    size: 0.17
    colour: red
    at: [0.8, 0.5]
- - shape: circle
    size: 0.17
    colour: red
    at: [0.2, 0.5]
  - shape: circle
    size: 0.17
    colour: blue
    at: [0.4, 0.5]
  - shape: circle
    size: 0.17
    colour: yellow
    at: [0.6, 0.5]
  - shape: circle
    size: 0.17
    colour: green
    at: [0.8, 0.5]
- - shape: circle
    size: 0.17
    colour: yellow
    at: [0.2, 0.5]
  - shape: circle
    size: 0.17
    colour: green
    at: [0.4, 0.5]
  - shape: circle
    size: 0.17
    colour: red
    at: [0.6, 0.5]
  - shape: circle
    size: 0.17
    colour: blue
    at: [0.8, 0.5]
- - shape: circle
    size: 0.17
    colour: blue
    at: [0.2, 0.5]
  - shape: circle
    size: 0.17
    colour: red
    at: [0.4, 0.5]
  - shape: circle
    size: 0.17
    colour: yellow
    at: [0.6, 0.5]
  - shape: circle
    size: 0.17
    colour: green
    at: [0.8, 0.5]
- - shape: circle
    size: 0.17
    colour: yellow
    at: [0.2, 0.5]
  - shape: circle
    size: 0.17
    colour: green
    at: [0.4, 0.5]
  - shape: circle
    size: 0.17
    colour: blue
    at: [0.6, 0.5]
  - shape: circle
    size: 0.17
    colour: red
    at: [0.8, 0.5]
- - shape: circle
    size: 0.17
    colour: green
    at: [0.2, 0.5]
  - shape: circle
    size: 0.17
    colour: yellow
    at: [0.4, 0.5]
  - shape: circle
    size: 0.17
    colour: red
    at: [0.6, 0.5]
  - shape: circle
    size: 0.17
    colour: blue
    at: [0.8, 0.5]
- - shape: circle
    size: 0.17
    colour: blue
    at: [0.2, 0.5]
  - shape: circle
    size: 0.17
    colour: red
    at: [0.4, 0.5]
  - shape: circle
    size: 0.17
    colour: green
    at: [0.6, 0.5]
  - shape: circle
    size: 0.17
    colour: yellow
    at: [0.8, 0.5]
- - shape: circle
    size: 0.17
    colour: red
    at: [0.2, 0.5]
  - shape: circle
    size: 0.17
    colour: blue
    at: [0.4, 0.5]
  - shape: circle
    size: 0.17
    colour: green
    at: [0.6, 0.5]
  - shape: circle
    size: 0.17
    colour: yellow
    at: [0.8, 0.5]
answer: 1
