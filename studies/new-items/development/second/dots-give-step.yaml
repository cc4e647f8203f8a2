format: matrix-item/2
description: The ring advances round the clock by as many marks as there were dots in the cell before.
tags: {kind: unusual}
series:
- - shape: circle
    size: 0.05
    shading: black
    at: [0.5, 0.12]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.769, 0.231]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.88, 0.5]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.769, 0.769]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.5, 0.88]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.231, 0.769]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.12, 0.5]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.231, 0.231]
  - shape: circle
    size: 0.19
    at: [0.5, 0.12]
  - shape: dot
    size: 0.09
    at: [0.5, 0.5]
- - shape: circle
    size: 0.05
    shading: black
    at: [0.5, 0.12]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.769, 0.231]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.88, 0.5]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.769, 0.769]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.5, 0.88]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.231, 0.769]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.12, 0.5]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.231, 0.231]
  - shape: circle
    size: 0.19
    at: [0.769, 0.231]
  - shape: dot
    size: 0.09
    at: [0.37, 0.5]
  - shape: dot
    size: 0.09
    at: [0.5, 0.5]
  - shape: dot
    size: 0.09
    at: [0.63, 0.5]
- - shape: circle
    size: 0.05
    shading: black
    at: [0.5, 0.12]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.769, 0.231]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.88, 0.5]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.769, 0.769]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.5, 0.88]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.231, 0.769]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.12, 0.5]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.231, 0.231]
  - shape: circle
    size: 0.19
    at: [0.5, 0.88]
  - shape: dot
    size: 0.09
    at: [0.435, 0.5]
  - shape: dot
    size: 0.09
    at: [0.565, 0.5]
- - shape: circle
    size: 0.05
    shading: black
    at: [0.5, 0.12]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.769, 0.231]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.88, 0.5]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.769, 0.769]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.5, 0.88]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.231, 0.769]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.12, 0.5]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.231, 0.231]
  - shape: circle
    size: 0.19
    at: [0.12, 0.5]
  - shape: dot
    size: 0.09
    at: [0.5, 0.5]
- - shape: circle
    size: 0.05
    shading: black
    at: [0.5, 0.12]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.769, 0.231]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.88, 0.5]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.769, 0.769]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.5, 0.88]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.231, 0.769]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.12, 0.5]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.231, 0.231]
  - shape: circle
    size: 0.19
    at: [0.231, 0.231]
  - shape: dot
    size: 0.09
    at: [0.37, 0.5]
  - shape: dot
    size: 0.09
    at: [0.5, 0.5]
  - shape: dot
    size: 0.09
    at: [0.63, 0.5]
- - shape: circle
    size: 0.05
    shading: black
    at: [0.5, 0.12]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.769, 0.231]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.88, 0.5]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.769, 0.769]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.5, 0.88]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.231, 0.769]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.12, 0.5]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.231, 0.231]
  - shape: circle
    size: 0.19
    at: [0.88, 0.5]
  - shape: dot
    size: 0.09
    at: [0.435, 0.5]
  - shape: dot
    size: 0.09
    at: [0.565, 0.5]
- '?'
options:
- - shape: circle
    size: 0.05
    shading: black
    at: [0.5, 0.12]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.769, 0.231]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.88, 0.5]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.769, 0.769]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.5, 0.88]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.231, 0.769]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.12, 0.5]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.231, 0.231]
  - shape: circle
    size: 0.19
    at: [0.12, 0.5]
  - shape: dot
    size: 0.09
    at: [0.37, 0.5]
  - shape: dot
    size: 0.09
    at: [0.5, 0.5]
  - shape: dot
    size: 0.09
    at: [0.63, 0.5]
- - shape: circle
    size: 0.05
    shading: black
    at: [0.5, 0.12]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.769, 0.231]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.88, 0.5]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.769, 0.769]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.5, 0.88]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.231, 0.769]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.12, 0.5]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.231, 0.231]
  - shape: circle
    size: 0.19
    at: [0.231, 0.769]
  - shape: dot
    size: 0.09
    at: [0.5, 0.5]
- - shape: circle
    size: 0.05
    shading: black
    at: [0.5, 0.12]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.769, 0.231]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.88, 0.5]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.769, 0.769]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.5, 0.88]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.231, 0.769]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.12, 0.5]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.231, 0.231]
  - shape: circle
    size: 0.19
    at: [0.231, 0.769]
  - shape: dot
    size: 0.09
    at: [0.37, 0.5]
  - shape: dot
    size: 0.09
    at: [0.5, 0.5]
  - shape: dot
    size: 0.09
    at: [0.63, 0.5]
- - shape: circle
    size: 0.05
    shading: black
    at: [0.5, 0.12]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.769, 0.231]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.88, 0.5]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.769, 0.769]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.5, 0.88]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.231, 0.769]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.12, 0.5]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.231, 0.231]
  - shape: circle
    size: 0.19
    at: [0.12, 0.5]
  - shape: dot
    size: 0.09
    at: [0.5, 0.5]
- - shape: circle
    size: 0.05
    shading: black
    at: [0.5, 0.12]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.769, 0.231]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.88, 0.5]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.769, 0.769]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.5, 0.88]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.231, 0.769]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.12, 0.5]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.231, 0.231]
  - shape: circle
    size: 0.19
    at: [0.769, 0.769]
  - shape: dot
    size: 0.09
    at: [0.5, 0.5]
- - shape: circle
    size: 0.05
    shading: black
    at: [0.5, 0.12]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.769, 0.231]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.88, 0.5]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.769, 0.769]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.5, 0.88]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.231, 0.769]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.12, 0.5]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.231, 0.231]
  - shape: circle
    size: 0.19
    at: [0.5, 0.88]
  - shape: dot
    size: 0.09
    at: [0.37, 0.5]
  - shape: dot
    size: 0.09
    at: [0.5, 0.5]
  - shape: dot
    size: 0.09
    at: [0.63, 0.5]
- - shape: circle
    size: 0.05
    shading: black
    at: [0.5, 0.12]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.769, 0.231]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.88, 0.5]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.769, 0.769]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.5, 0.88]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.231, 0.769]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.12, 0.5]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.231, 0.231]
  - shape: circle
    size: 0.19
    at: [0.769, 0.769]
  - shape: dot
    size: 0.09
    at: [0.37, 0.5]
  - shape: dot
    size: 0.09
    at: [0.5, 0.5]
  - shape: dot
    size: 0.09
    at: [0.63, 0.5]
- - shape: circle
    size: 0.05
    shading: black
    at: [0.5, 0.12]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.769, 0.231]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.88, 0.5]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.769, 0.769]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.5, 0.88]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.231, 0.769]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.12, 0.5]
  - shape: circle
    size: 0.05
    shading: black
    at: [0.231, 0.231]
  - shape: circle
    size: 0.19
    at: [0.5, 0.88]
  - shape: dot
    size: 0.09
    at: [0.5, 0.5]
answer: 8
