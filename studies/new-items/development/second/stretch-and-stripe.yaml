format: matrix-item/2
description: The figure is stretched from tall to wide, and its stripes turn by a right angle.
tags: {kind: unusual}
matrix:
- - - {shape: ellipse, size: 0.8, aspect: 0.5, texture: vertical}
  - - {shape: ellipse, size: 0.8, aspect: 2, texture: horizontal}
- - - {shape: triangle, size: 0.8, aspect: 0.5, texture: rising}
  - '?'
options:
- - {shape: triangle, size: 0.8, aspect: 2, texture: horizontal}
- - {shape: triangle, size: 0.8, aspect: 0.5, texture: rising}
- - {shape: triangle, size: 0.8, aspect: 0.5, texture: vertical}
- - {shape: triangle, size: 0.8, aspect: 0.5, texture: horizontal}
- - {shape: triangle, size: 0.8, aspect: 2, texture: rising}
- - {shape: triangle, size: 0.8, aspect: 0.5, texture: falling}
- - {shape: triangle, size: 0.8, aspect: 2, texture: falling}
- - {shape: triangle, size: 0.8, aspect: 2, texture: vertical}
answer: 7
