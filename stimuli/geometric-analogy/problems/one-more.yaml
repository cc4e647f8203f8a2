format: matrix-item/2
description: A row gains one.
defaults: {shading: 1.74, stroke: 0.01}
analogy:
  - - {shape: circle, size: 0.14, at: [0.405, 0.5]}
    - {shape: circle, size: 0.14, at: [0.595, 0.5]}
  - - {shape: circle, size: 0.14, at: [0.31, 0.5]}
    - {shape: circle, size: 0.14}
    - {shape: circle, size: 0.14, at: [0.69, 0.5]}
  - - {shape: square, size: 0.14, at: [0.31, 0.5]}
    - {shape: square, size: 0.14}
    - {shape: square, size: 0.14, at: [0.69, 0.5]}
options:
  - - {shape: circle, size: 0.14, at: [0.215, 0.5]}
    - {shape: circle, size: 0.14, at: [0.405, 0.5]}
    - {shape: circle, size: 0.14, at: [0.595, 0.5]}
    - {shape: circle, size: 0.14, at: [0.785, 0.5]}
  - - {shape: square, size: 0.14, at: [0.215, 0.5]}
    - {shape: square, size: 0.14, at: [0.405, 0.5]}
    - {shape: square, size: 0.14, at: [0.595, 0.5]}
    - {shape: square, size: 0.14, at: [0.785, 0.5]}
  - - {shape: square, size: 0.14, at: [0.12, 0.5]}
    - {shape: square, size: 0.14, at: [0.31, 0.5]}
    - {shape: square, size: 0.14}
    - {shape: square, size: 0.14, at: [0.69, 0.5]}
    - {shape: square, size: 0.14, at: [0.88, 0.5]}
  - - {shape: square, size: 0.14, at: [0.405, 0.5]}
    - {shape: square, size: 0.14, at: [0.595, 0.5]}
  - - {shape: square, size: 0.14, at: [0.31, 0.5]}
    - {shape: square, size: 0.14}
    - {shape: square, size: 0.14, at: [0.69, 0.5]}
answer: 2
