format: matrix-item/2
description: The stack seen from the side is shown from above.
tags: {kind: unusual}
analogy:
- - shape: rectangle
    size: 0.8
    aspect: 3.636
    colour: red
    at: [0.5, 0.74]
  - shape: rectangle
    size: 0.54
    aspect: 2.455
    colour: yellow
    at: [0.5, 0.52]
  - shape: rectangle
    size: 0.28
    aspect: 1.273
    colour: blue
    at: [0.5, 0.3]
- - {shape: circle, size: 0.8, colour: red}
  - {shape: circle, size: 0.54, colour: yellow}
  - {shape: circle, size: 0.28, colour: blue}
- - shape: rectangle
    size: 0.8
    aspect: 3.636
    colour: green
    at: [0.5, 0.74]
  - shape: rectangle
    size: 0.54
    aspect: 2.455
    colour: pink
    at: [0.5, 0.52]
  - shape: rectangle
    size: 0.28
    aspect: 1.273
    colour: yellow
    at: [0.5, 0.3]
- '?'
options:
- - {shape: circle, size: 0.8, colour: pink}
  - {shape: circle, size: 0.54, colour: green}
  - {shape: circle, size: 0.28, colour: yellow}
- - {shape: circle, size: 0.8, colour: green}
  - {shape: circle, size: 0.54, colour: pink}
  - {shape: circle, size: 0.28, colour: yellow}
- - {shape: circle, size: 0.8, colour: pink}
  - {shape: circle, size: 0.54, colour: yellow}
  - {shape: circle, size: 0.28, colour: green}
- - {shape: circle, size: 0.8, colour: yellow}
  - {shape: circle, size: 0.54, colour: green}
  - {shape: circle, size: 0.28, colour: pink}
- - {shape: circle, size: 0.8, colour: green}
  - {shape: circle, size: 0.54, colour: yellow}
  - {shape: circle, size: 0.28, colour: pink}
- - {shape: circle, size: 0.8, colour: yellow}
  - {shape: circle, size: 0.54, colour: pink}
  - {shape: circle, size: 0.28, colour: green}
answer: 2
