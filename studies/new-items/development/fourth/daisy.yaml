format: matrix-item/2
description: The third flower has all the petals of the first two.
tags: {kind: classic}
matrix:
- - - shape: circle
      size: 0.14
      colour: yellow
      at: [0.5, 0.5]
    - shape: ellipse
      size: 0.28
      aspect: 0.5
      orientation: 0
      colour: pink
      at: [0.5, 0.24]
    - shape: ellipse
      size: 0.28
      aspect: 0.5
      orientation: 60
      colour: pink
      at: [0.725, 0.37]
  - - shape: circle
      size: 0.14
      colour: yellow
      at: [0.5, 0.5]
    - shape: ellipse
      size: 0.28
      aspect: 0.5
      orientation: 60
      colour: pink
      at: [0.725, 0.37]
    - shape: ellipse
      size: 0.28
      aspect: 0.5
      orientation: 180
      colour: pink
      at: [0.5, 0.76]
  - - shape: circle
      size: 0.14
      colour: yellow
      at: [0.5, 0.5]
    - shape: ellipse
      size: 0.28
      aspect: 0.5
      orientation: 0
      colour: pink
      at: [0.5, 0.24]
    - shape: ellipse
      size: 0.28
      aspect: 0.5
      orientation: 60
      colour: pink
      at: [0.725, 0.37]
    - shape: ellipse
      size: 0.28
      aspect: 0.5
      orientation: 180
      colour: pink
      at: [0.5, 0.76]
- - - shape: circle
      size: 0.14
      colour: yellow
      at: [0.5, 0.5]
    - shape: ellipse
      size: 0.28
      aspect: 0.5
      orientation: 120
      colour: pink
      at: [0.725, 0.63]
    - shape: ellipse
      size: 0.28
      aspect: 0.5
      orientation: 300
      colour: pink
      at: [0.275, 0.37]
  - - shape: circle
      size: 0.14
      colour: yellow
      at: [0.5, 0.5]
    - shape: ellipse
      size: 0.28
      aspect: 0.5
      orientation: 0
      colour: pink
      at: [0.5, 0.24]
    - shape: ellipse
      size: 0.28
      aspect: 0.5
      orientation: 240
      colour: pink
      at: [0.275, 0.63]
    - shape: ellipse
      size: 0.28
      aspect: 0.5
      orientation: 300
      colour: pink
      at: [0.275, 0.37]
  - - shape: circle
      size: 0.14
      colour: yellow
      at: [0.5, 0.5]
    - shape: ellipse
      size: 0.28
      aspect: 0.5
      orientation: 0
      colour: pink
      at: [0.5, 0.24]
    - shape: ellipse
      size: 0.28
      aspect: 0.5
      orientation: 120
      colour: pink
      at: [0.725, 0.63]
    - shape: ellipse
      size: 0.28
      aspect: 0.5
      orientation: 240
      colour: pink
      at: [0.275, 0.63]
    - shape: ellipse
      size: 0.28
      aspect: 0.5
      orientation: 300
      colour: pink
      at: [0.275, 0.37]
- - - shape: circle
      size: 0.14
      colour: yellow
      at: [0.5, 0.5]
    - shape: ellipse
      size: 0.28
      aspect: 0.5
      orientation: 60
      colour: pink
      at: [0.725, 0.37]
    - shape: ellipse
      size: 0.28
      aspect: 0.5
      orientation: 120
      colour: pink
      at: [0.725, 0.63]
    - shape: ellipse
      size: 0.28
      aspect: 0.5
      orientation: 240
      colour: pink
      at: [0.275, 0.63]
  - - shape: circle
      size: 0.14
      colour: yellow
      at: [0.5, 0.5]
    - shape: ellipse
      size: 0.28
      aspect: 0.5
      orientation: 120
      colour: pink
      at: [0.725, 0.63]
    - shape: ellipse
      size: 0.28
      aspect: 0.5
      orientation: 180
      colour: pink
      at: [0.5, 0.76]
  - '?'
options:
- - shape: circle
    size: 0.14
    colour: yellow
    at: [0.5, 0.5]
  - shape: ellipse
    size: 0.28
    aspect: 0.5
    orientation: 60
    colour: pink
    at: [0.725, 0.37]
  - shape: ellipse
    size: 0.28
    aspect: 0.5
    orientation: 180
    colour: pink
    at: [0.5, 0.76]
- - shape: circle
    size: 0.14
    colour: yellow
    at: [0.5, 0.5]
  - shape: ellipse
    size: 0.28
    aspect: 0.5
    orientation: 60
    colour: pink
    at: [0.725, 0.37]
  - shape: ellipse
    size: 0.28
    aspect: 0.5
    orientation: 120
    colour: pink
    at: [0.725, 0.63]
  - shape: ellipse
    size: 0.28
    aspect: 0.5
    orientation: 180
    colour: pink
    at: [0.5, 0.76]
- - shape: circle
    size: 0.14
    colour: yellow
    at: [0.5, 0.5]
  - shape: ellipse
    size: 0.28
    aspect: 0.5
    orientation: 0
    colour: pink
    at: [0.5, 0.24]
  - shape: ellipse
    size: 0.28
    aspect: 0.5
    orientation: 60
    colour: pink
    at: [0.725, 0.37]
  - shape: ellipse
    size: 0.28
    aspect: 0.5
    orientation: 120
    colour: pink
    at: [0.725, 0.63]
  - shape: ellipse
    size: 0.28
    aspect: 0.5
    orientation: 180
    colour: pink
    at: [0.5, 0.76]
  - shape: ellipse
    size: 0.28
    aspect: 0.5
    orientation: 240
    colour: pink
    at: [0.275, 0.63]
- - shape: circle
    size: 0.14
    colour: yellow
    at: [0.5, 0.5]
  - shape: ellipse
    size: 0.28
    aspect: 0.5
    orientation: 0
    colour: pink
    at: [0.5, 0.24]
  - shape: ellipse
    size: 0.28
    aspect: 0.5
    orientation: 60
    colour: pink
    at: [0.725, 0.37]
  - shape: ellipse
    size: 0.28
    aspect: 0.5
    orientation: 180
    colour: pink
    at: [0.5, 0.76]
  - shape: ellipse
    size: 0.28
    aspect: 0.5
    orientation: 240
    colour: pink
    at: [0.275, 0.63]
- - shape: circle
    size: 0.14
    colour: yellow
    at: [0.5, 0.5]
  - shape: ellipse
    size: 0.28
    aspect: 0.5
    orientation: 0
    colour: pink
    at: [0.5, 0.24]
  - shape: ellipse
    size: 0.28
    aspect: 0.5
    orientation: 60
    colour: pink
    at: [0.725, 0.37]
  - shape: ellipse
    size: 0.28
    aspect: 0.5
    orientation: 180
    colour: pink
    at: [0.5, 0.76]
- - shape: circle
    size: 0.14
    colour: yellow
    at: [0.5, 0.5]
  - shape: ellipse
    size: 0.28
    aspect: 0.5
    orientation: 0
    colour: pink
    at: [0.5, 0.24]
  - shape: ellipse
    size: 0.28
    aspect: 0.5
    orientation: 60
    colour: pink
    at: [0.725, 0.37]
  - shape: ellipse
    size: 0.28
    aspect: 0.5
    orientation: 120
    colour: pink
    at: [0.725, 0.63]
  - shape: ellipse
    size: 0.28
    aspect: 0.5
    orientation: 180
    colour: pink
    at: [0.5, 0.76]
- - shape: circle
    size: 0.14
    colour: yellow
    at: [0.5, 0.5]
  - shape: ellipse
    size: 0.28
    aspect: 0.5
    orientation: 60
    colour: pink
    at: [0.725, 0.37]
  - shape: ellipse
    size: 0.28
    aspect: 0.5
    orientation: 120
    colour: pink
    at: [0.725, 0.63]
  - shape: ellipse
    size: 0.28
    aspect: 0.5
    orientation: 180
    colour: pink
    at: [0.5, 0.76]
  - shape: ellipse
    size: 0.28
    aspect: 0.5
    orientation: 240
    colour: pink
    at: [0.275, 0.63]
- - shape: circle
    size: 0.14
    colour: yellow
    at: [0.5, 0.5]
  - shape: ellipse
    size: 0.28
    aspect: 0.5
    orientation: 60
    colour: pink
    at: [0.725, 0.37]
  - shape: ellipse
    size: 0.28
    aspect: 0.5
    orientation: 180
    colour: pink
    at: [0.5, 0.76]
  - shape: ellipse
    size: 0.28
    aspect: 0.5
    orientation: 240
    colour: pink
    at: [0.275, 0.63]
answer: 7
