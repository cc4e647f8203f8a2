format: matrix-item/2
description: 'Colours are sorted by size: the bars end up in ascending order with
  their colours.'
tags: {kind: unusual}
analogy:
- - shape: rectangle
    size: 0.48
    at: [0.2, 0.66]
    aspect: 0.312
    colour: blue
  - shape: rectangle
    size: 0.16
    at: [0.4, 0.82]
    aspect: 0.938
    colour: red
  - shape: rectangle
    size: 0.64
    at: [0.6, 0.58]
    aspect: 0.234
    colour: green
  - shape: rectangle
    size: 0.32
    at: [0.8, 0.74]
    aspect: 0.469
    colour: yellow
- - shape: rectangle
    size: 0.16
    at: [0.2, 0.82]
    aspect: 0.938
    colour: red
  - shape: rectangle
    size: 0.32
    at: [0.4, 0.74]
    aspect: 0.469
    colour: yellow
  - shape: rectangle
    size: 0.48
    at: [0.6, 0.66]
    aspect: 0.312
    colour: blue
  - shape: rectangle
    size: 0.64
    at: [0.8, 0.58]
    aspect: 0.234
    colour: green
- - shape: rectangle
    size: 0.8
    at: [0.2, 0.5]
    aspect: 0.187
    colour: orange
  - shape: rectangle
    size: 0.32
    at: [0.4, 0.74]
    aspect: 0.469
    colour: yellow
  - shape: rectangle
    size: 0.64
    at: [0.6, 0.58]
    aspect: 0.234
    colour: green
  - shape: rectangle
    size: 0.16
    at: [0.8, 0.82]
    aspect: 0.938
    colour: red
- '?'
options:
- - shape: rectangle
    size: 0.8
    at: [0.2, 0.5]
    aspect: 0.187
    colour: orange
  - shape: rectangle
    size: 0.64
    at: [0.4, 0.58]
    aspect: 0.234
    colour: green
  - shape: rectangle
    size: 0.32
    at: [0.6, 0.74]
    aspect: 0.469
    colour: yellow
  - shape: rectangle
    size: 0.16
    at: [0.8, 0.82]
    aspect: 0.938
    colour: red
- - shape: rectangle
    size: 0.16
    at: [0.2, 0.82]
    aspect: 0.938
    colour: red
  - shape: rectangle
    size: 0.32
    at: [0.4, 0.74]
    aspect: 0.469
    colour: yellow
  - shape: rectangle
    size: 0.64
    at: [0.6, 0.58]
    aspect: 0.234
    colour: green
  - shape: rectangle
    size: 0.8
    at: [0.8, 0.5]
    aspect: 0.187
    colour: orange
- - shape: rectangle
    size: 0.64
    at: [0.2, 0.58]
    aspect: 0.234
    colour: green
  - shape: rectangle
    size: 0.16
    at: [0.4, 0.82]
    aspect: 0.938
    colour: red
  - shape: rectangle
    size: 0.8
    at: [0.6, 0.5]
    aspect: 0.187
    colour: orange
  - shape: rectangle
    size: 0.32
    at: [0.8, 0.74]
    aspect: 0.469
    colour: yellow
- - shape: rectangle
    size: 0.16
    at: [0.2, 0.82]
    aspect: 0.938
    colour: red
  - shape: rectangle
    size: 0.64
    at: [0.4, 0.58]
    aspect: 0.234
    colour: green
  - shape: rectangle
    size: 0.32
    at: [0.6, 0.74]
    aspect: 0.469
    colour: yellow
  - shape: rectangle
    size: 0.8
    at: [0.8, 0.5]
    aspect: 0.187
    colour: orange
- - shape: rectangle
    size: 0.32
    at: [0.2, 0.74]
    aspect: 0.469
    colour: yellow
  - shape: rectangle
    size: 0.16
    at: [0.4, 0.82]
    aspect: 0.938
    colour: red
  - shape: rectangle
    size: 0.64
    at: [0.6, 0.58]
    aspect: 0.234
    colour: green
  - shape: rectangle
    size: 0.8
    at: [0.8, 0.5]
    aspect: 0.187
    colour: orange
- - shape: rectangle
    size: 0.16
    at: [0.2, 0.82]
    aspect: 0.938
    colour: red
  - shape: rectangle
    size: 0.32
    at: [0.4, 0.74]
    aspect: 0.469
    colour: yellow
  - shape: rectangle
    size: 0.8
    at: [0.6, 0.5]
    aspect: 0.187
    colour: orange
  - shape: rectangle
    size: 0.64
    at: [0.8, 0.58]
    aspect: 0.234
    colour: green
answer: 2
