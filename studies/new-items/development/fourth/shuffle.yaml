format: matrix-item/2
description: At each step the bottom sheet is brought to the top.
tags: {kind: unusual}
matrix:
- - - shape: circle
      size: 0.48
      colour: red
      layer: 0
      at: [0.5, 0.33]
    - shape: circle
      size: 0.48
      colour: yellow
      layer: 1
      at: [0.647, 0.585]
    - shape: circle
      size: 0.48
      colour: blue
      layer: 2
      at: [0.353, 0.585]
  - - shape: circle
      size: 0.48
      colour: red
      layer: 2
      at: [0.5, 0.33]
    - shape: circle
      size: 0.48
      colour: yellow
      layer: 0
      at: [0.647, 0.585]
    - shape: circle
      size: 0.48
      colour: blue
      layer: 1
      at: [0.353, 0.585]
  - - shape: circle
      size: 0.48
      colour: red
      layer: 1
      at: [0.5, 0.33]
    - shape: circle
      size: 0.48
      colour: yellow
      layer: 2
      at: [0.647, 0.585]
    - shape: circle
      size: 0.48
      colour: blue
      layer: 0
      at: [0.353, 0.585]
- - - shape: square
      size: 0.48
      colour: red
      layer: 2
      at: [0.544, 0.336]
    - shape: square
      size: 0.48
      colour: yellow
      layer: 1
      at: [0.62, 0.62]
    - shape: square
      size: 0.48
      colour: blue
      layer: 0
      at: [0.336, 0.544]
  - - shape: square
      size: 0.48
      colour: red
      layer: 1
      at: [0.544, 0.336]
    - shape: square
      size: 0.48
      colour: yellow
      layer: 0
      at: [0.62, 0.62]
    - shape: square
      size: 0.48
      colour: blue
      layer: 2
      at: [0.336, 0.544]
  - - shape: square
      size: 0.48
      colour: red
      layer: 0
      at: [0.544, 0.336]
    - shape: square
      size: 0.48
      colour: yellow
      layer: 2
      at: [0.62, 0.62]
    - shape: square
      size: 0.48
      colour: blue
      layer: 1
      at: [0.336, 0.544]
- - - shape: hexagon
      size: 0.48
      colour: red
      layer: 1
      at: [0.544, 0.336]
    - shape: hexagon
      size: 0.48
      colour: yellow
      layer: 0
      at: [0.62, 0.62]
    - shape: hexagon
      size: 0.48
      colour: blue
      layer: 2
      at: [0.336, 0.544]
  - - shape: hexagon
      size: 0.48
      colour: red
      layer: 0
      at: [0.544, 0.336]
    - shape: hexagon
      size: 0.48
      colour: yellow
      layer: 2
      at: [0.62, 0.62]
    - shape: hexagon
      size: 0.48
      colour: blue
      layer: 1
      at: [0.336, 0.544]
  - '?'
options:
- - shape: hexagon
    size: 0.48
    colour: red
    layer: 2
    at: [0.544, 0.336]
  - shape: hexagon
    size: 0.48
    colour: yellow
    layer: 0
    at: [0.62, 0.62]
  - shape: hexagon
    size: 0.48
    colour: blue
    layer: 1
    at: [0.336, 0.544]
- - shape: hexagon
    size: 0.48
    colour: red
    layer: 2
    at: [0.544, 0.336]
  - shape: hexagon
    size: 0.48
    colour: yellow
    layer: 1
    at: [0.62, 0.62]
  - shape: hexagon
    size: 0.48
    colour: blue
    layer: 0
    at: [0.336, 0.544]
- - shape: hexagon
    size: 0.48
    colour: red
    layer: 1
    at: [0.544, 0.336]
  - shape: hexagon
    size: 0.48
    colour: yellow
    layer: 0
    at: [0.62, 0.62]
  - shape: hexagon
    size: 0.48
    colour: blue
    layer: 2
    at: [0.336, 0.544]
- - shape: hexagon
    size: 0.48
    colour: red
    layer: 0
    at: [0.544, 0.336]
  - shape: hexagon
    size: 0.48
    colour: yellow
    layer: 2
    at: [0.62, 0.62]
  - shape: hexagon
    size: 0.48
    colour: blue
    layer: 1
    at: [0.336, 0.544]
- - shape: hexagon
    size: 0.48
    colour: red
    layer: 0
    at: [0.544, 0.336]
  - shape: hexagon
    size: 0.48
    colour: yellow
    layer: 1
    at: [0.62, 0.62]
  - shape: hexagon
    size: 0.48
    colour: blue
    layer: 2
    at: [0.336, 0.544]
- - shape: hexagon
    size: 0.48
    colour: red
    layer: 1
    at: [0.544, 0.336]
  - shape: hexagon
    size: 0.48
    colour: yellow
    layer: 2
    at: [0.62, 0.62]
  - shape: hexagon
    size: 0.48
    colour: blue
    layer: 0
    at: [0.336, 0.544]
answer: 2
