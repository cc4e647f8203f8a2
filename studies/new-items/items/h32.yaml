format: matrix-item/2
description: The container and content exchange shapes while colours stay.
tags: {kind: unusual}
analogy:
- - shape: circle
    size: 0.85
    at: [0.5, 0.5]
    colour: yellow
  - shape: square
    size: 0.3
    at: [0.5, 0.5]
    colour: blue
- - shape: square
    size: 0.85
    at: [0.5, 0.5]
    colour: yellow
  - shape: circle
    size: 0.3
    at: [0.5, 0.5]
    colour: blue
- - shape: pentagon
    size: 0.85
    at: [0.5, 0.5]
    colour: red
  - shape: diamond
    size: 0.3
    at: [0.5, 0.5]
    colour: sky
- '?'
options:
- - shape: pentagon
    size: 0.85
    at: [0.5, 0.5]
    colour: sky
  - shape: diamond
    size: 0.3
    at: [0.5, 0.5]
    colour: red
- - shape: pentagon
    size: 0.85
    at: [0.5, 0.5]
    colour: sky
  - shape: pentagon
    size: 0.3
    at: [0.5, 0.5]
    colour: red
- - shape: pentagon
    size: 0.85
    at: [0.5, 0.5]
    colour: red
  - shape: pentagon
    size: 0.3
    at: [0.5, 0.5]
    colour: sky
- - shape: diamond
    size: 0.85
    at: [0.5, 0.5]
    colour: sky
  - shape: diamond
    size: 0.3
    at: [0.5, 0.5]
    colour: red
- - shape: diamond
    size: 0.85
    at: [0.5, 0.5]
    colour: sky
  - shape: pentagon
    size: 0.3
    at: [0.5, 0.5]
    colour: red
- - shape: diamond
    size: 0.85
    at: [0.5, 0.5]
    colour: red
  - shape: diamond
    size: 0.3
    at: [0.5, 0.5]
    colour: sky
- - shape: pentagon
    size: 0.85
    at: [0.5, 0.5]
    colour: red
  - shape: diamond
    size: 0.3
    at: [0.5, 0.5]
    colour: sky
- - shape: diamond
    size: 0.85
    at: [0.5, 0.5]
    colour: red
  - shape: pentagon
    size: 0.3
    at: [0.5, 0.5]
    colour: sky
answer: 8
