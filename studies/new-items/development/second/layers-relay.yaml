format: matrix-item/2
description: Of three overlapping cards, the lowest comes to the top at each step.
tags: {kind: unusual}
matrix:
- - - shape: circle
      size: 0.5
      colour: red
      layer: 0
      at: [0.5, 0.33]
    - shape: circle
      size: 0.5
      colour: yellow
      layer: 1
      at: [0.647, 0.585]
    - shape: circle
      size: 0.5
      colour: blue
      layer: 2
      at: [0.353, 0.585]
  - - shape: circle
      size: 0.5
      colour: red
      layer: 2
      at: [0.5, 0.33]
    - shape: circle
      size: 0.5
      colour: yellow
      layer: 0
      at: [0.647, 0.585]
    - shape: circle
      size: 0.5
      colour: blue
      layer: 1
      at: [0.353, 0.585]
  - - shape: circle
      size: 0.5
      colour: red
      layer: 1
      at: [0.5, 0.33]
    - shape: circle
      size: 0.5
      colour: yellow
      layer: 2
      at: [0.647, 0.585]
    - shape: circle
      size: 0.5
      colour: blue
      layer: 0
      at: [0.353, 0.585]
- - - shape: square
      size: 0.5
      colour: green
      layer: 1
      at: [0.5, 0.33]
    - shape: square
      size: 0.5
      colour: pink
      layer: 0
      at: [0.647, 0.585]
    - shape: square
      size: 0.5
      colour: orange
      layer: 2
      at: [0.353, 0.585]
  - - shape: square
      size: 0.5
      colour: green
      layer: 0
      at: [0.5, 0.33]
    - shape: square
      size: 0.5
      colour: pink
      layer: 2
      at: [0.647, 0.585]
    - shape: square
      size: 0.5
      colour: orange
      layer: 1
      at: [0.353, 0.585]
  - - shape: square
      size: 0.5
      colour: green
      layer: 2
      at: [0.5, 0.33]
    - shape: square
      size: 0.5
      colour: pink
      layer: 1
      at: [0.647, 0.585]
    - shape: square
      size: 0.5
      colour: orange
      layer: 0
      at: [0.353, 0.585]
- - - shape: circle
      size: 0.5
      colour: blue
      layer: 2
      at: [0.5, 0.33]
    - shape: circle
      size: 0.5
      colour: yellow
      layer: 1
      at: [0.647, 0.585]
    - shape: circle
      size: 0.5
      colour: green
      layer: 0
      at: [0.353, 0.585]
  - - shape: circle
      size: 0.5
      colour: blue
      layer: 1
      at: [0.5, 0.33]
    - shape: circle
      size: 0.5
      colour: yellow
      layer: 0
      at: [0.647, 0.585]
    - shape: circle
      size: 0.5
      colour: green
      layer: 2
      at: [0.353, 0.585]
  - '?'
options:
- - shape: circle
    size: 0.5
    colour: blue
    layer: 1
    at: [0.5, 0.33]
  - shape: circle
    size: 0.5
    colour: yellow
    layer: 0
    at: [0.647, 0.585]
  - shape: circle
    size: 0.5
    colour: green
    layer: 2
    at: [0.353, 0.585]
- - shape: circle
    size: 0.5
    colour: blue
    layer: 0
    at: [0.5, 0.33]
  - shape: circle
    size: 0.5
    colour: yellow
    layer: 1
    at: [0.647, 0.585]
  - shape: circle
    size: 0.5
    colour: green
    layer: 2
    at: [0.353, 0.585]
- - shape: circle
    size: 0.5
    colour: blue
    layer: 0
    at: [0.5, 0.33]
  - shape: circle
    size: 0.5
    colour: yellow
    layer: 2
    at: [0.647, 0.585]
  - shape: circle
    size: 0.5
    colour: green
    layer: 1
    at: [0.353, 0.585]
- - shape: circle
    size: 0.5
    colour: blue
    layer: 2
    at: [0.5, 0.33]
  - shape: circle
    size: 0.5
    colour: yellow
    layer: 1
    at: [0.647, 0.585]
  - shape: circle
    size: 0.5
    colour: green
    layer: 0
    at: [0.353, 0.585]
- - shape: circle
    size: 0.5
    colour: blue
    layer: 1
    at: [0.5, 0.33]
  - shape: circle
    size: 0.5
    colour: yellow
    layer: 2
    at: [0.647, 0.585]
  - shape: circle
    size: 0.5
    colour: green
    layer: 0
    at: [0.353, 0.585]
- - shape: circle
    size: 0.5
    colour: blue
    layer: 2
    at: [0.5, 0.33]
  - shape: circle
    size: 0.5
    colour: yellow
    layer: 0
    at: [0.647, 0.585]
  - shape: circle
    size: 0.5
    colour: green
    layer: 1
    at: [0.353, 0.585]
answer: 3
