format: matrix-item/2
description: Dots inside and dots outside the enclosure exchange their numbers while the enclosure stays.
tags: {kind: unusual}
analogy:
- - {shape: circle, size: 0.6}
  - shape: circle
    size: 0.09
    shading: black
    at: [0.42, 0.42]
  - shape: circle
    size: 0.09
    shading: black
    at: [0.58, 0.58]
  - shape: circle
    size: 0.09
    shading: black
    at: [0.58, 0.42]
  - shape: circle
    size: 0.09
    shading: black
    at: [0.1, 0.1]
- - {shape: circle, size: 0.6}
  - shape: circle
    size: 0.09
    shading: black
    at: [0.42, 0.42]
  - shape: circle
    size: 0.09
    shading: black
    at: [0.1, 0.1]
  - shape: circle
    size: 0.09
    shading: black
    at: [0.9, 0.9]
  - shape: circle
    size: 0.09
    shading: black
    at: [0.9, 0.1]
- - {shape: square, size: 0.6}
  - shape: circle
    size: 0.09
    shading: black
    at: [0.42, 0.42]
  - shape: circle
    size: 0.09
    shading: black
    at: [0.58, 0.58]
  - shape: circle
    size: 0.09
    shading: black
    at: [0.1, 0.1]
  - shape: circle
    size: 0.09
    shading: black
    at: [0.9, 0.9]
  - shape: circle
    size: 0.09
    shading: black
    at: [0.9, 0.1]
  - shape: circle
    size: 0.09
    shading: black
    at: [0.1, 0.9]
- '?'
options:
- - {shape: square, size: 0.6}
  - shape: circle
    size: 0.09
    shading: black
    at: [0.42, 0.42]
  - shape: circle
    size: 0.09
    shading: black
    at: [0.58, 0.58]
  - shape: circle
    size: 0.09
    shading: black
    at: [0.1, 0.1]
  - shape: circle
    size: 0.09
    shading: black
    at: [0.9, 0.9]
- - {shape: square, size: 0.6}
  - shape: circle
    size: 0.09
    shading: black
    at: [0.42, 0.42]
  - shape: circle
    size: 0.09
    shading: black
    at: [0.58, 0.58]
  - shape: circle
    size: 0.09
    shading: black
    at: [0.58, 0.42]
  - shape: circle
    size: 0.09
    shading: black
    at: [0.42, 0.58]
  - shape: circle
    size: 0.09
    shading: black
    at: [0.1, 0.1]
  - shape: circle
    size: 0.09
    shading: black
    at: [0.9, 0.9]
  - shape: circle
    size: 0.09
    shading: black
    at: [0.9, 0.1]
  - shape: circle
    size: 0.09
    shading: black
    at: [0.1, 0.9]
- - {shape: circle, size: 0.6}
  - shape: circle
    size: 0.09
    shading: black
    at: [0.42, 0.42]
  - shape: circle
    size: 0.09
    shading: black
    at: [0.58, 0.58]
  - shape: circle
    size: 0.09
    shading: black
    at: [0.1, 0.1]
  - shape: circle
    size: 0.09
    shading: black
    at: [0.9, 0.9]
- - {shape: circle, size: 0.6}
  - shape: circle
    size: 0.09
    shading: black
    at: [0.42, 0.42]
  - shape: circle
    size: 0.09
    shading: black
    at: [0.58, 0.58]
  - shape: circle
    size: 0.09
    shading: black
    at: [0.1, 0.1]
  - shape: circle
    size: 0.09
    shading: black
    at: [0.9, 0.9]
  - shape: circle
    size: 0.09
    shading: black
    at: [0.9, 0.1]
  - shape: circle
    size: 0.09
    shading: black
    at: [0.1, 0.9]
- - {shape: square, size: 0.6}
  - shape: circle
    size: 0.09
    shading: black
    at: [0.42, 0.42]
  - shape: circle
    size: 0.09
    shading: black
    at: [0.58, 0.58]
  - shape: circle
    size: 0.09
    shading: black
    at: [0.58, 0.42]
  - shape: circle
    size: 0.09
    shading: black
    at: [0.42, 0.58]
  - shape: circle
    size: 0.09
    shading: black
    at: [0.1, 0.1]
  - shape: circle
    size: 0.09
    shading: black
    at: [0.9, 0.9]
- - {shape: square, size: 0.6}
  - shape: circle
    size: 0.09
    shading: black
    at: [0.42, 0.42]
  - shape: circle
    size: 0.09
    shading: black
    at: [0.58, 0.58]
  - shape: circle
    size: 0.09
    shading: black
    at: [0.1, 0.1]
  - shape: circle
    size: 0.09
    shading: black
    at: [0.9, 0.9]
  - shape: circle
    size: 0.09
    shading: black
    at: [0.9, 0.1]
  - shape: circle
    size: 0.09
    shading: black
    at: [0.1, 0.9]
- - {shape: circle, size: 0.6}
  - shape: circle
    size: 0.09
    shading: black
    at: [0.42, 0.42]
  - shape: circle
    size: 0.09
    shading: black
    at: [0.58, 0.58]
  - shape: circle
    size: 0.09
    shading: black
    at: [0.58, 0.42]
  - shape: circle
    size: 0.09
    shading: black
    at: [0.42, 0.58]
  - shape: circle
    size: 0.09
    shading: black
    at: [0.1, 0.1]
  - shape: circle
    size: 0.09
    shading: black
    at: [0.9, 0.9]
  - shape: circle
    size: 0.09
    shading: black
    at: [0.9, 0.1]
  - shape: circle
    size: 0.09
    shading: black
    at: [0.1, 0.9]
- - {shape: circle, size: 0.6}
  - shape: circle
    size: 0.09
    shading: black
    at: [0.42, 0.42]
  - shape: circle
    size: 0.09
    shading: black
    at: [0.58, 0.58]
  - shape: circle
    size: 0.09
    shading: black
    at: [0.58, 0.42]
  - shape: circle
    size: 0.09
    shading: black
    at: [0.42, 0.58]
  - shape: circle
    size: 0.09
    shading: black
    at: [0.1, 0.1]
  - shape: circle
    size: 0.09
    shading: black
    at: [0.9, 0.9]
answer: 5
