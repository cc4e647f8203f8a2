format: matrix-item/2
description: The order of the shapes is reversed while the colours stay in their places.
tags: {kind: unusual}
analogy:
- - shape: circle
    size: 0.26
    colour: red
    at: [0.5, 0.2]
  - shape: square
    size: 0.26
    colour: yellow
    at: [0.5, 0.5]
  - shape: equilateral
    size: 0.26
    colour: blue
    at: [0.5, 0.8]
- - shape: equilateral
    size: 0.26
    colour: red
    at: [0.5, 0.2]
  - shape: square
    size: 0.26
    colour: yellow
    at: [0.5, 0.5]
  - shape: circle
    size: 0.26
    colour: blue
    at: [0.5, 0.8]
- - shape: heart
    size: 0.26
    colour: green
    at: [0.5, 0.2]
  - shape: star
    size: 0.26
    colour: orange
    at: [0.5, 0.5]
  - shape: diamond
    size: 0.26
    colour: pink
    at: [0.5, 0.8]
- '?'
options:
- - shape: diamond
    size: 0.26
    colour: pink
    at: [0.5, 0.2]
  - shape: heart
    size: 0.26
    colour: orange
    at: [0.5, 0.5]
  - shape: star
    size: 0.26
    colour: green
    at: [0.5, 0.8]
- - shape: star
    size: 0.26
    colour: green
    at: [0.5, 0.2]
  - shape: diamond
    size: 0.26
    colour: orange
    at: [0.5, 0.5]
  - shape: heart
    size: 0.26
    colour: pink
    at: [0.5, 0.8]
- - shape: star
    size: 0.26
    colour: pink
    at: [0.5, 0.2]
  - shape: diamond
    size: 0.26
    colour: orange
    at: [0.5, 0.5]
  - shape: heart
    size: 0.26
    colour: green
    at: [0.5, 0.8]
- - shape: diamond
    size: 0.26
    colour: pink
    at: [0.5, 0.2]
  - shape: star
    size: 0.26
    colour: orange
    at: [0.5, 0.5]
  - shape: heart
    size: 0.26
    colour: green
    at: [0.5, 0.8]
- - shape: diamond
    size: 0.26
    colour: green
    at: [0.5, 0.2]
  - shape: star
    size: 0.26
    colour: orange
    at: [0.5, 0.5]
  - shape: heart
    size: 0.26
    colour: pink
    at: [0.5, 0.8]
- - shape: diamond
    size: 0.26
    colour: green
    at: [0.5, 0.2]
  - shape: heart
    size: 0.26
    colour: orange
    at: [0.5, 0.5]
  - shape: star
    size: 0.26
    colour: pink
    at: [0.5, 0.8]
- - shape: heart
    size: 0.26
    colour: pink
    at: [0.5, 0.2]
  - shape: star
    size: 0.26
    colour: orange
    at: [0.5, 0.5]
  - shape: diamond
    size: 0.26
    colour: green
    at: [0.5, 0.8]
- - shape: heart
    size: 0.26
    colour: green
    at: [0.5, 0.2]
  - shape: star
    size: 0.26
    colour: orange
    at: [0.5, 0.5]
  - shape: diamond
    size: 0.26
    colour: pink
    at: [0.5, 0.8]
answer: 5
