format: matrix-item/2
description: Each of three marks appears in two cells of each row.
tags: {kind: classic}
matrix:
- - - {shape: circle, size: 0.85}
    - {shape: saltire, size: 0.45}
  - - {shape: saltire, size: 0.45}
    - shape: square
      size: 0.12
      shading: black
      at: [0.5, 0.22]
  - - {shape: circle, size: 0.85}
    - shape: square
      size: 0.12
      shading: black
      at: [0.5, 0.22]
- - - {shape: saltire, size: 0.45}
    - shape: square
      size: 0.12
      shading: black
      at: [0.5, 0.22]
  - - {shape: circle, size: 0.85}
    - shape: square
      size: 0.12
      shading: black
      at: [0.5, 0.22]
  - - {shape: circle, size: 0.85}
    - {shape: saltire, size: 0.45}
- - - {shape: circle, size: 0.85}
    - shape: square
      size: 0.12
      shading: black
      at: [0.5, 0.22]
  - - {shape: circle, size: 0.85}
    - {shape: saltire, size: 0.45}
  - '?'
options:
- - {shape: circle, size: 0.85}
  - shape: square
    size: 0.12
    shading: black
    at: [0.5, 0.22]
  - {shape: square, size: 0.9}
- - shape: square
    size: 0.12
    shading: black
    at: [0.5, 0.22]
- - {shape: circle, size: 0.85}
  - {shape: saltire, size: 0.45}
  - shape: square
    size: 0.12
    shading: black
    at: [0.5, 0.22]
- - shape: square
    size: 0.12
    shading: black
    at: [0.5, 0.22]
  - {shape: square, size: 0.9}
- - {shape: circle, size: 0.85}
  - {shape: saltire, size: 0.45}
  - shape: square
    size: 0.12
    shading: black
    at: [0.5, 0.22]
  - {shape: square, size: 0.9}
- - {shape: saltire, size: 0.45}
  - shape: square
    size: 0.12
    shading: black
    at: [0.5, 0.22]
- - {shape: circle, size: 0.85}
  - shape: square
    size: 0.12
    shading: black
    at: [0.5, 0.22]
- - {shape: saltire, size: 0.45}
  - shape: square
    size: 0.12
    shading: black
    at: [0.5, 0.22]
  - {shape: square, size: 0.9}
answer: 6
