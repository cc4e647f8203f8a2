format: matrix-item/2
description: The flag turns by 45 degrees and darkens along rows.
tags: {kind: classic}
matrix:
- - - shape: flag
      size: 0.6
      at: [0.5, 0.5]
      orientation: 0
      shading: 0
  - - shape: flag
      size: 0.6
      at: [0.5, 0.5]
      orientation: 45
      shading: 2
  - - shape: flag
      size: 0.6
      at: [0.5, 0.5]
      orientation: 90
      shading: 4
- - - shape: flag
      size: 0.6
      at: [0.5, 0.5]
      orientation: 90
      shading: 0
  - - shape: flag
      size: 0.6
      at: [0.5, 0.5]
      orientation: 135
      shading: 2
  - - shape: flag
      size: 0.6
      at: [0.5, 0.5]
      orientation: 180
      shading: 4
- - - shape: flag
      size: 0.6
      at: [0.5, 0.5]
      orientation: 180
      shading: 0
  - - shape: flag
      size: 0.6
      at: [0.5, 0.5]
      orientation: 225
      shading: 2
  - '?'
options:
- - shape: flag
    size: 0.6
    at: [0.5, 0.5]
    orientation: 315
    shading: 2
- - shape: flag
    size: 0.6
    at: [0.5, 0.5]
    orientation: 0
    shading: 4
- - shape: flag
    size: 0.6
    at: [0.5, 0.5]
    orientation: 270
    shading: 4
- - shape: flag
    size: 0.6
    at: [0.5, 0.5]
    orientation: 45
    shading: 4
- - shape: flag
    size: 0.6
    at: [0.5, 0.5]
    orientation: 0
    shading: 2
- - shape: flag
    size: 0.6
    at: [0.5, 0.5]
    orientation: 45
    shading: 2
- - shape: flag
    size: 0.6
    at: [0.5, 0.5]
    orientation: 270
    shading: 2
- - shape: flag
    size: 0.6
    at: [0.5, 0.5]
    orientation: 315
    shading: 4
answer: 3
