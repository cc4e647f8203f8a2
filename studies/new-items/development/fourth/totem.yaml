format: matrix-item/2
description: The upper figure is constant in rows and the lower in columns.
tags: {kind: classic}
matrix:
- - - shape: cat
      size: 0.36
      colour: orange
      at: [0.5, 0.28]
    - shape: square
      size: 0.36
      shading: white
      at: [0.5, 0.72]
  - - shape: cat
      size: 0.36
      colour: orange
      at: [0.5, 0.28]
    - shape: circle
      size: 0.36
      shading: white
      at: [0.5, 0.72]
- - - shape: duck
      size: 0.36
      colour: blue
      at: [0.5, 0.28]
    - shape: square
      size: 0.36
      shading: white
      at: [0.5, 0.72]
  - '?'
options:
- - shape: duck
    size: 0.36
    colour: blue
    at: [0.5, 0.28]
  - shape: circle
    size: 0.36
    shading: white
    at: [0.5, 0.72]
- - shape: cat
    size: 0.36
    colour: blue
    at: [0.5, 0.28]
  - shape: circle
    size: 0.36
    shading: white
    at: [0.5, 0.72]
- - shape: duck
    size: 0.36
    colour: orange
    at: [0.5, 0.28]
  - shape: square
    size: 0.36
    shading: white
    at: [0.5, 0.72]
- - shape: cat
    size: 0.36
    colour: blue
    at: [0.5, 0.28]
  - shape: square
    size: 0.36
    shading: white
    at: [0.5, 0.72]
- - shape: duck
    size: 0.36
    colour: orange
    at: [0.5, 0.28]
  - shape: circle
    size: 0.36
    shading: white
    at: [0.5, 0.72]
- - shape: duck
    size: 0.36
    colour: blue
    at: [0.5, 0.28]
  - shape: square
    size: 0.36
    shading: white
    at: [0.5, 0.72]
- - shape: cat
    size: 0.36
    colour: orange
    at: [0.5, 0.28]
  - shape: circle
    size: 0.36
    shading: white
    at: [0.5, 0.72]
- - shape: cat
    size: 0.36
    colour: orange
    at: [0.5, 0.28]
  - shape: square
    size: 0.36
    shading: white
    at: [0.5, 0.72]
answer: 1
