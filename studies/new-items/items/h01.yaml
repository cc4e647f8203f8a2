format: matrix-item/2
description: Shape is constant in rows and texture in columns.
tags: {kind: classic}
matrix:
- - - shape: house
      size: 0.7
      at: [0.5, 0.5]
      texture: vertical
  - - shape: house
      size: 0.7
      at: [0.5, 0.5]
      texture: dotted
  - - shape: house
      size: 0.7
      at: [0.5, 0.5]
      texture: grid
- - - shape: heart
      size: 0.7
      at: [0.5, 0.5]
      texture: vertical
  - - shape: heart
      size: 0.7
      at: [0.5, 0.5]
      texture: dotted
  - - shape: heart
      size: 0.7
      at: [0.5, 0.5]
      texture: grid
- - - shape: cross
      size: 0.7
      at: [0.5, 0.5]
      texture: vertical
  - - shape: cross
      size: 0.7
      at: [0.5, 0.5]
      texture: dotted
  - '?'
options:
- - shape: heart
    size: 0.7
    at: [0.5, 0.5]
    texture: dotted
- - shape: cross
    size: 0.7
    at: [0.5, 0.5]
    texture: grid
- - shape: cross
    size: 0.7
    at: [0.5, 0.5]
    texture: dotted
- - shape: house
    size: 0.7
    at: [0.5, 0.5]
    texture: grid
- - shape: heart
    size: 0.7
    at: [0.5, 0.5]
    texture: grid
- - shape: house
    size: 0.7
    at: [0.5, 0.5]
    texture: dotted
answer: 2
