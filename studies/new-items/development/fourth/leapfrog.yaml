format: matrix-item/2
description: The two discs take turns to jump clockwise over each other to the next place.
tags: {kind: unusual}
series:
- - shape: circle
    size: 0.2
    colour: red
    at: [0.5, 0.18]
  - shape: circle
    size: 0.2
    colour: blue
    at: [0.726, 0.274]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.82, 0.5]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.726, 0.726]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.5, 0.82]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.274, 0.726]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.18, 0.5]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.274, 0.274]
- - shape: circle
    size: 0.2
    colour: red
    at: [0.82, 0.5]
  - shape: circle
    size: 0.2
    colour: blue
    at: [0.726, 0.274]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.5, 0.18]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.726, 0.726]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.5, 0.82]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.274, 0.726]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.18, 0.5]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.274, 0.274]
- - shape: circle
    size: 0.2
    colour: red
    at: [0.82, 0.5]
  - shape: circle
    size: 0.2
    colour: blue
    at: [0.726, 0.726]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.5, 0.18]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.726, 0.274]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.5, 0.82]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.274, 0.726]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.18, 0.5]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.274, 0.274]
- - shape: circle
    size: 0.2
    colour: red
    at: [0.5, 0.82]
  - shape: circle
    size: 0.2
    colour: blue
    at: [0.726, 0.726]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.5, 0.18]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.726, 0.274]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.82, 0.5]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.274, 0.726]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.18, 0.5]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.274, 0.274]
- - shape: circle
    size: 0.2
    colour: red
    at: [0.5, 0.82]
  - shape: circle
    size: 0.2
    colour: blue
    at: [0.274, 0.726]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.5, 0.18]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.726, 0.274]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.82, 0.5]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.726, 0.726]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.18, 0.5]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.274, 0.274]
- '?'
options:
- - shape: circle
    size: 0.2
    colour: red
    at: [0.5, 0.82]
  - shape: circle
    size: 0.2
    colour: blue
    at: [0.274, 0.726]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.5, 0.18]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.726, 0.274]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.82, 0.5]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.726, 0.726]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.18, 0.5]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.274, 0.274]
- - shape: circle
    size: 0.2
    colour: red
    at: [0.5, 0.82]
  - shape: circle
    size: 0.2
    colour: blue
    at: [0.274, 0.274]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.5, 0.18]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.726, 0.274]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.82, 0.5]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.726, 0.726]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.274, 0.726]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.18, 0.5]
- - shape: circle
    size: 0.2
    colour: red
    at: [0.5, 0.82]
  - shape: circle
    size: 0.2
    colour: blue
    at: [0.726, 0.726]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.5, 0.18]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.726, 0.274]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.82, 0.5]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.274, 0.726]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.18, 0.5]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.274, 0.274]
- - shape: circle
    size: 0.2
    colour: red
    at: [0.18, 0.5]
  - shape: circle
    size: 0.2
    colour: blue
    at: [0.726, 0.726]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.5, 0.18]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.726, 0.274]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.82, 0.5]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.5, 0.82]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.274, 0.726]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.274, 0.274]
- - shape: circle
    size: 0.2
    colour: red
    at: [0.18, 0.5]
  - shape: circle
    size: 0.2
    colour: blue
    at: [0.274, 0.274]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.5, 0.18]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.726, 0.274]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.82, 0.5]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.726, 0.726]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.5, 0.82]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.274, 0.726]
- - shape: circle
    size: 0.2
    colour: red
    at: [0.18, 0.5]
  - shape: circle
    size: 0.2
    colour: blue
    at: [0.274, 0.726]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.5, 0.18]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.726, 0.274]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.82, 0.5]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.726, 0.726]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.5, 0.82]
  - shape: circle
    size: 0.05
    shading: grey
    at: [0.274, 0.274]
answer: 6
