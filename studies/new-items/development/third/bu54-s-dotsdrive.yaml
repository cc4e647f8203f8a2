format: matrix-item/2
description: The dots in each cell say how many eighths the arrow turns clockwise next, and they cycle one, three, two.
tags: {kind: unusual}
series:
- - shape: arrow
    size: 0.55
    shading: grey
    at: [0.5, 0.38]
    orientation: 0
  - shape: circle
    size: 0.4
    shading: black
    row: 3
    number: 1
    at: [0.5, 0.85]
- - shape: arrow
    size: 0.55
    shading: grey
    at: [0.5, 0.38]
    orientation: 45
  - shape: circle
    size: 0.4
    shading: black
    row: 3
    number: 3
    at: [0.5, 0.85]
- - shape: arrow
    size: 0.55
    shading: grey
    at: [0.5, 0.38]
    orientation: 180
  - shape: circle
    size: 0.4
    shading: black
    row: 3
    number: 2
    at: [0.5, 0.85]
- - shape: arrow
    size: 0.55
    shading: grey
    at: [0.5, 0.38]
    orientation: 270
  - shape: circle
    size: 0.4
    shading: black
    row: 3
    number: 1
    at: [0.5, 0.85]
- - shape: arrow
    size: 0.55
    shading: grey
    at: [0.5, 0.38]
    orientation: 315
  - shape: circle
    size: 0.4
    shading: black
    row: 3
    number: 3
    at: [0.5, 0.85]
- - shape: arrow
    size: 0.55
    shading: grey
    at: [0.5, 0.38]
    orientation: 90
  - shape: circle
    size: 0.4
    shading: black
    row: 3
    number: 2
    at: [0.5, 0.85]
- '?'
options:
- - shape: arrow
    size: 0.55
    shading: grey
    at: [0.5, 0.38]
    orientation: 270
  - shape: circle
    size: 0.4
    shading: black
    row: 3
    number: 1
    at: [0.5, 0.85]
- - shape: arrow
    size: 0.55
    shading: grey
    at: [0.5, 0.38]
    orientation: 180
  - shape: circle
    size: 0.4
    shading: black
    row: 3
    number: 3
    at: [0.5, 0.85]
- - shape: arrow
    size: 0.55
    shading: grey
    at: [0.5, 0.38]
    orientation: 225
  - shape: circle
    size: 0.4
    shading: black
    row: 3
    number: 1
    at: [0.5, 0.85]
- - shape: arrow
    size: 0.55
    shading: grey
    at: [0.5, 0.38]
    orientation: 135
  - shape: circle
    size: 0.4
    shading: black
    row: 3
    number: 3
    at: [0.5, 0.85]
- - shape: arrow
    size: 0.55
    shading: grey
    at: [0.5, 0.38]
    orientation: 270
  - shape: circle
    size: 0.4
    shading: black
    row: 3
    number: 3
    at: [0.5, 0.85]
- - shape: arrow
    size: 0.55
    shading: grey
    at: [0.5, 0.38]
    orientation: 180
  - shape: circle
    size: 0.4
    shading: black
    row: 3
    number: 1
    at: [0.5, 0.85]
- - shape: arrow
    size: 0.55
    shading: grey
    at: [0.5, 0.38]
    orientation: 135
  - shape: circle
    size: 0.4
    shading: black
    row: 3
    number: 1
    at: [0.5, 0.85]
- - shape: arrow
    size: 0.55
    shading: grey
    at: [0.5, 0.38]
    orientation: 225
  - shape: circle
    size: 0.4
    shading: black
    row: 3
    number: 3
    at: [0.5, 0.85]
answer: 6
