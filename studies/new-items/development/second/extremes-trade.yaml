format: matrix-item/2
description: The largest and the smallest figure exchange sizes; all stay in their places.
tags: {kind: unusual}
analogy:
- - shape: circle
    size: 0.36
    shading: grey
    at: [0.5, 0.28]
  - shape: square
    size: 0.12
    shading: grey
    at: [0.734, 0.685]
  - shape: equilateral
    size: 0.22
    shading: grey
    at: [0.266, 0.685]
- - shape: circle
    size: 0.12
    shading: grey
    at: [0.5, 0.28]
  - shape: square
    size: 0.36
    shading: grey
    at: [0.734, 0.685]
  - shape: equilateral
    size: 0.22
    shading: grey
    at: [0.266, 0.685]
- - shape: heart
    size: 0.22
    shading: grey
    at: [0.5, 0.28]
  - shape: diamond
    size: 0.36
    shading: grey
    at: [0.734, 0.685]
  - shape: star
    size: 0.12
    shading: grey
    at: [0.266, 0.685]
- '?'
options:
- - shape: heart
    size: 0.12
    shading: grey
    at: [0.5, 0.28]
  - shape: diamond
    size: 0.36
    shading: grey
    at: [0.734, 0.685]
  - shape: star
    size: 0.22
    shading: grey
    at: [0.266, 0.685]
- - shape: heart
    size: 0.12
    shading: grey
    at: [0.5, 0.28]
  - shape: diamond
    size: 0.22
    shading: grey
    at: [0.734, 0.685]
  - shape: star
    size: 0.36
    shading: grey
    at: [0.266, 0.685]
- - shape: heart
    size: 0.12
    shading: grey
    at: [0.5, 0.28]
  - shape: diamond
    size: 0.22
    shading: grey
    at: [0.734, 0.685]
  - shape: star
    size: 0.22
    shading: grey
    at: [0.266, 0.685]
- - shape: heart
    size: 0.22
    shading: grey
    at: [0.5, 0.28]
  - shape: diamond
    size: 0.12
    shading: grey
    at: [0.734, 0.685]
  - shape: star
    size: 0.36
    shading: grey
    at: [0.266, 0.685]
- - shape: heart
    size: 0.22
    shading: grey
    at: [0.5, 0.28]
  - shape: diamond
    size: 0.36
    shading: grey
    at: [0.734, 0.685]
  - shape: star
    size: 0.12
    shading: grey
    at: [0.266, 0.685]
- - shape: heart
    size: 0.36
    shading: grey
    at: [0.5, 0.28]
  - shape: diamond
    size: 0.12
    shading: grey
    at: [0.734, 0.685]
  - shape: star
    size: 0.22
    shading: grey
    at: [0.266, 0.685]
answer: 4
