format: matrix-item/2
description: Animal and colour are distributed in threes.
tags: {kind: classic}
matrix:
- - - shape: duck
      size: 0.7
      at: [0.5, 0.5]
      colour: red
  - - shape: pig
      size: 0.7
      at: [0.5, 0.5]
      colour: yellow
  - - shape: fish
      size: 0.7
      at: [0.5, 0.5]
      colour: sky
- - - shape: pig
      size: 0.7
      at: [0.5, 0.5]
      colour: sky
  - - shape: fish
      size: 0.7
      at: [0.5, 0.5]
      colour: red
  - - shape: duck
      size: 0.7
      at: [0.5, 0.5]
      colour: yellow
- - - shape: fish
      size: 0.7
      at: [0.5, 0.5]
      colour: yellow
  - - shape: duck
      size: 0.7
      at: [0.5, 0.5]
      colour: sky
  - '?'
options:
- - shape: pig
    size: 0.7
    at: [0.5, 0.5]
    colour: yellow
- - shape: fish
    size: 0.7
    at: [0.5, 0.5]
    colour: yellow
- - shape: duck
    size: 0.7
    at: [0.5, 0.5]
    colour: yellow
- - shape: duck
    size: 0.7
    at: [0.5, 0.5]
    colour: red
- - shape: pig
    size: 0.7
    at: [0.5, 0.5]
    colour: red
- - shape: fish
    size: 0.7
    at: [0.5, 0.5]
    colour: red
answer: 5
