format: matrix-item/2
description: Along a path that snakes through the rows, the pointer turns 45 degrees and the disc alternates between white and grey.
tags: {kind: unusual}
matrix:
- - - {shape: circle, size: 0.8, shading: white}
    - ends:
      - [0.5, 0.5]
      - [0.783, 0.217]
      stroke: 0.05
      layer: 1
  - - {shape: circle, size: 0.8, shading: light}
    - ends:
      - [0.5, 0.5]
      - [0.9, 0.5]
      stroke: 0.05
      layer: 1
  - - {shape: circle, size: 0.8, shading: white}
    - ends:
      - [0.5, 0.5]
      - [0.783, 0.783]
      stroke: 0.05
      layer: 1
- - - {shape: circle, size: 0.8, shading: light}
    - ends:
      - [0.5, 0.5]
      - [0.1, 0.5]
      stroke: 0.05
      layer: 1
  - - {shape: circle, size: 0.8, shading: white}
    - ends:
      - [0.5, 0.5]
      - [0.217, 0.783]
      stroke: 0.05
      layer: 1
  - - {shape: circle, size: 0.8, shading: light}
    - ends:
      - [0.5, 0.5]
      - [0.5, 0.9]
      stroke: 0.05
      layer: 1
- - - {shape: circle, size: 0.8, shading: white}
    - ends:
      - [0.5, 0.5]
      - [0.217, 0.217]
      stroke: 0.05
      layer: 1
  - - {shape: circle, size: 0.8, shading: light}
    - ends:
      - [0.5, 0.5]
      - [0.5, 0.1]
      stroke: 0.05
      layer: 1
  - '?'
options:
- - {shape: circle, size: 0.8, shading: light}
  - ends:
    - [0.5, 0.5]
    - [0.217, 0.783]
    stroke: 0.05
    layer: 1
- - {shape: circle, size: 0.8, shading: light}
  - ends:
    - [0.5, 0.5]
    - [0.217, 0.217]
    stroke: 0.05
    layer: 1
- - {shape: circle, size: 0.8, shading: light}
  - ends:
    - [0.5, 0.5]
    - [0.9, 0.5]
    stroke: 0.05
    layer: 1
- - {shape: circle, size: 0.8, shading: light}
  - ends:
    - [0.5, 0.5]
    - [0.783, 0.217]
    stroke: 0.05
    layer: 1
- - {shape: circle, size: 0.8, shading: white}
  - ends:
    - [0.5, 0.5]
    - [0.217, 0.217]
    stroke: 0.05
    layer: 1
- - {shape: circle, size: 0.8, shading: white}
  - ends:
    - [0.5, 0.5]
    - [0.9, 0.5]
    stroke: 0.05
    layer: 1
- - {shape: circle, size: 0.8, shading: white}
  - ends:
    - [0.5, 0.5]
    - [0.217, 0.783]
    stroke: 0.05
    layer: 1
- - {shape: circle, size: 0.8, shading: white}
  - ends:
    - [0.5, 0.5]
    - [0.783, 0.217]
    stroke: 0.05
    layer: 1
answer: 8
