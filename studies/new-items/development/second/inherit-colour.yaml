format: matrix-item/2
description: The left figure takes the shape that stood on the right and the right figure takes the colour that stood on the left; shapes and
  colours each run in a cycle of their own.
tags: {kind: unusual}
series:
- - shape: circle
    size: 0.38
    colour: red
    at: [0.27, 0.5]
  - shape: square
    size: 0.38
    colour: blue
    at: [0.73, 0.5]
- - shape: square
    size: 0.38
    colour: yellow
    at: [0.27, 0.5]
  - shape: equilateral
    size: 0.38
    colour: red
    at: [0.73, 0.5]
- - shape: equilateral
    size: 0.38
    colour: blue
    at: [0.27, 0.5]
  - shape: heart
    size: 0.38
    colour: yellow
    at: [0.73, 0.5]
- - shape: heart
    size: 0.38
    colour: red
    at: [0.27, 0.5]
  - shape: circle
    size: 0.38
    colour: blue
    at: [0.73, 0.5]
- - shape: circle
    size: 0.38
    colour: yellow
    at: [0.27, 0.5]
  - shape: square
    size: 0.38
    colour: red
    at: [0.73, 0.5]
- - shape: square
    size: 0.38
    colour: blue
    at: [0.27, 0.5]
  - shape: equilateral
    size: 0.38
    colour: yellow
    at: [0.73, 0.5]
- '?'
options:
- - shape: square
    size: 0.38
    colour: red
    at: [0.27, 0.5]
  - shape: circle
    size: 0.38
    colour: blue
    at: [0.73, 0.5]
- - shape: equilateral
    size: 0.38
    colour: red
    at: [0.27, 0.5]
  - shape: heart
    size: 0.38
    colour: yellow
    at: [0.73, 0.5]
- - shape: equilateral
    size: 0.38
    colour: red
    at: [0.27, 0.5]
  - shape: circle
    size: 0.38
    colour: blue
    at: [0.73, 0.5]
- - shape: square
    size: 0.38
    colour: red
    at: [0.27, 0.5]
  - shape: circle
    size: 0.38
    colour: yellow
    at: [0.73, 0.5]
- - shape: square
    size: 0.38
    colour: red
    at: [0.27, 0.5]
  - shape: heart
    size: 0.38
    colour: yellow
    at: [0.73, 0.5]
- - shape: square
    size: 0.38
    colour: red
    at: [0.27, 0.5]
  - shape: heart
    size: 0.38
    colour: blue
    at: [0.73, 0.5]
- - shape: equilateral
    size: 0.38
    colour: red
    at: [0.27, 0.5]
  - shape: heart
    size: 0.38
    colour: blue
    at: [0.73, 0.5]
- - shape: equilateral
    size: 0.38
    colour: red
    at: [0.27, 0.5]
  - shape: circle
    size: 0.38
    colour: yellow
    at: [0.73, 0.5]
answer: 7
