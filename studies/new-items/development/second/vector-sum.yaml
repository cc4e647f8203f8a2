format: matrix-item/2
description: The offset of the third star from the centre is the sum of the offsets of the first two.
tags: {kind: unusual}
matrix:
- - - ends:
      - [0.08, 0.08]
      - [0.92, 0.08]
      stroke: 0.01
    - ends:
      - [0.08, 0.36]
      - [0.92, 0.36]
      stroke: 0.01
    - ends:
      - [0.08, 0.64]
      - [0.92, 0.64]
      stroke: 0.01
    - ends:
      - [0.08, 0.92]
      - [0.92, 0.92]
      stroke: 0.01
    - ends:
      - [0.08, 0.08]
      - [0.08, 0.92]
      stroke: 0.01
    - ends:
      - [0.36, 0.08]
      - [0.36, 0.92]
      stroke: 0.01
    - ends:
      - [0.64, 0.08]
      - [0.64, 0.92]
      stroke: 0.01
    - ends:
      - [0.92, 0.08]
      - [0.92, 0.92]
      stroke: 0.01
    - shape: star
      size: 0.22
      shading: black
      at: [0.5, 0.22]
  - - ends:
      - [0.08, 0.08]
      - [0.92, 0.08]
      stroke: 0.01
    - ends:
      - [0.08, 0.36]
      - [0.92, 0.36]
      stroke: 0.01
    - ends:
      - [0.08, 0.64]
      - [0.92, 0.64]
      stroke: 0.01
    - ends:
      - [0.08, 0.92]
      - [0.92, 0.92]
      stroke: 0.01
    - ends:
      - [0.08, 0.08]
      - [0.08, 0.92]
      stroke: 0.01
    - ends:
      - [0.36, 0.08]
      - [0.36, 0.92]
      stroke: 0.01
    - ends:
      - [0.64, 0.08]
      - [0.64, 0.92]
      stroke: 0.01
    - ends:
      - [0.92, 0.08]
      - [0.92, 0.92]
      stroke: 0.01
    - shape: star
      size: 0.22
      shading: black
      at: [0.78, 0.5]
  - - ends:
      - [0.08, 0.08]
      - [0.92, 0.08]
      stroke: 0.01
    - ends:
      - [0.08, 0.36]
      - [0.92, 0.36]
      stroke: 0.01
    - ends:
      - [0.08, 0.64]
      - [0.92, 0.64]
      stroke: 0.01
    - ends:
      - [0.08, 0.92]
      - [0.92, 0.92]
      stroke: 0.01
    - ends:
      - [0.08, 0.08]
      - [0.08, 0.92]
      stroke: 0.01
    - ends:
      - [0.36, 0.08]
      - [0.36, 0.92]
      stroke: 0.01
    - ends:
      - [0.64, 0.08]
      - [0.64, 0.92]
      stroke: 0.01
    - ends:
      - [0.92, 0.08]
      - [0.92, 0.92]
      stroke: 0.01
    - shape: star
      size: 0.22
      shading: black
      at: [0.78, 0.22]
- - - ends:
      - [0.08, 0.08]
      - [0.92, 0.08]
      stroke: 0.01
    - ends:
      - [0.08, 0.36]
      - [0.92, 0.36]
      stroke: 0.01
    - ends:
      - [0.08, 0.64]
      - [0.92, 0.64]
      stroke: 0.01
    - ends:
      - [0.08, 0.92]
      - [0.92, 0.92]
      stroke: 0.01
    - ends:
      - [0.08, 0.08]
      - [0.08, 0.92]
      stroke: 0.01
    - ends:
      - [0.36, 0.08]
      - [0.36, 0.92]
      stroke: 0.01
    - ends:
      - [0.64, 0.08]
      - [0.64, 0.92]
      stroke: 0.01
    - ends:
      - [0.92, 0.08]
      - [0.92, 0.92]
      stroke: 0.01
    - shape: star
      size: 0.22
      shading: black
      at: [0.22, 0.22]
  - - ends:
      - [0.08, 0.08]
      - [0.92, 0.08]
      stroke: 0.01
    - ends:
      - [0.08, 0.36]
      - [0.92, 0.36]
      stroke: 0.01
    - ends:
      - [0.08, 0.64]
      - [0.92, 0.64]
      stroke: 0.01
    - ends:
      - [0.08, 0.92]
      - [0.92, 0.92]
      stroke: 0.01
    - ends:
      - [0.08, 0.08]
      - [0.08, 0.92]
      stroke: 0.01
    - ends:
      - [0.36, 0.08]
      - [0.36, 0.92]
      stroke: 0.01
    - ends:
      - [0.64, 0.08]
      - [0.64, 0.92]
      stroke: 0.01
    - ends:
      - [0.92, 0.08]
      - [0.92, 0.92]
      stroke: 0.01
    - shape: star
      size: 0.22
      shading: black
      at: [0.5, 0.78]
  - - ends:
      - [0.08, 0.08]
      - [0.92, 0.08]
      stroke: 0.01
    - ends:
      - [0.08, 0.36]
      - [0.92, 0.36]
      stroke: 0.01
    - ends:
      - [0.08, 0.64]
      - [0.92, 0.64]
      stroke: 0.01
    - ends:
      - [0.08, 0.92]
      - [0.92, 0.92]
      stroke: 0.01
    - ends:
      - [0.08, 0.08]
      - [0.08, 0.92]
      stroke: 0.01
    - ends:
      - [0.36, 0.08]
      - [0.36, 0.92]
      stroke: 0.01
    - ends:
      - [0.64, 0.08]
      - [0.64, 0.92]
      stroke: 0.01
    - ends:
      - [0.92, 0.08]
      - [0.92, 0.92]
      stroke: 0.01
    - shape: star
      size: 0.22
      shading: black
      at: [0.22, 0.5]
- - - ends:
      - [0.08, 0.08]
      - [0.92, 0.08]
      stroke: 0.01
    - ends:
      - [0.08, 0.36]
      - [0.92, 0.36]
      stroke: 0.01
    - ends:
      - [0.08, 0.64]
      - [0.92, 0.64]
      stroke: 0.01
    - ends:
      - [0.08, 0.92]
      - [0.92, 0.92]
      stroke: 0.01
    - ends:
      - [0.08, 0.08]
      - [0.08, 0.92]
      stroke: 0.01
    - ends:
      - [0.36, 0.08]
      - [0.36, 0.92]
      stroke: 0.01
    - ends:
      - [0.64, 0.08]
      - [0.64, 0.92]
      stroke: 0.01
    - ends:
      - [0.92, 0.08]
      - [0.92, 0.92]
      stroke: 0.01
    - shape: star
      size: 0.22
      shading: black
      at: [0.78, 0.78]
  - - ends:
      - [0.08, 0.08]
      - [0.92, 0.08]
      stroke: 0.01
    - ends:
      - [0.08, 0.36]
      - [0.92, 0.36]
      stroke: 0.01
    - ends:
      - [0.08, 0.64]
      - [0.92, 0.64]
      stroke: 0.01
    - ends:
      - [0.08, 0.92]
      - [0.92, 0.92]
      stroke: 0.01
    - ends:
      - [0.08, 0.08]
      - [0.08, 0.92]
      stroke: 0.01
    - ends:
      - [0.36, 0.08]
      - [0.36, 0.92]
      stroke: 0.01
    - ends:
      - [0.64, 0.08]
      - [0.64, 0.92]
      stroke: 0.01
    - ends:
      - [0.92, 0.08]
      - [0.92, 0.92]
      stroke: 0.01
    - shape: star
      size: 0.22
      shading: black
      at: [0.22, 0.5]
  - '?'
options:
- - ends:
    - [0.08, 0.08]
    - [0.92, 0.08]
    stroke: 0.01
  - ends:
    - [0.08, 0.36]
    - [0.92, 0.36]
    stroke: 0.01
  - ends:
    - [0.08, 0.64]
    - [0.92, 0.64]
    stroke: 0.01
  - ends:
    - [0.08, 0.92]
    - [0.92, 0.92]
    stroke: 0.01
  - ends:
    - [0.08, 0.08]
    - [0.08, 0.92]
    stroke: 0.01
  - ends:
    - [0.36, 0.08]
    - [0.36, 0.92]
    stroke: 0.01
  - ends:
    - [0.64, 0.08]
    - [0.64, 0.92]
    stroke: 0.01
  - ends:
    - [0.92, 0.08]
    - [0.92, 0.92]
    stroke: 0.01
  - shape: star
    size: 0.22
    shading: black
    at: [0.5, 0.78]
- - ends:
    - [0.08, 0.08]
    - [0.92, 0.08]
    stroke: 0.01
  - ends:
    - [0.08, 0.36]
    - [0.92, 0.36]
    stroke: 0.01
  - ends:
    - [0.08, 0.64]
    - [0.92, 0.64]
    stroke: 0.01
  - ends:
    - [0.08, 0.92]
    - [0.92, 0.92]
    stroke: 0.01
  - ends:
    - [0.08, 0.08]
    - [0.08, 0.92]
    stroke: 0.01
  - ends:
    - [0.36, 0.08]
    - [0.36, 0.92]
    stroke: 0.01
  - ends:
    - [0.64, 0.08]
    - [0.64, 0.92]
    stroke: 0.01
  - ends:
    - [0.92, 0.08]
    - [0.92, 0.92]
    stroke: 0.01
  - shape: star
    size: 0.22
    shading: black
    at: [0.22, 0.5]
- - ends:
    - [0.08, 0.08]
    - [0.92, 0.08]
    stroke: 0.01
  - ends:
    - [0.08, 0.36]
    - [0.92, 0.36]
    stroke: 0.01
  - ends:
    - [0.08, 0.64]
    - [0.92, 0.64]
    stroke: 0.01
  - ends:
    - [0.08, 0.92]
    - [0.92, 0.92]
    stroke: 0.01
  - ends:
    - [0.08, 0.08]
    - [0.08, 0.92]
    stroke: 0.01
  - ends:
    - [0.36, 0.08]
    - [0.36, 0.92]
    stroke: 0.01
  - ends:
    - [0.64, 0.08]
    - [0.64, 0.92]
    stroke: 0.01
  - ends:
    - [0.92, 0.08]
    - [0.92, 0.92]
    stroke: 0.01
  - shape: star
    size: 0.22
    shading: black
    at: [0.78, 0.5]
- - ends:
    - [0.08, 0.08]
    - [0.92, 0.08]
    stroke: 0.01
  - ends:
    - [0.08, 0.36]
    - [0.92, 0.36]
    stroke: 0.01
  - ends:
    - [0.08, 0.64]
    - [0.92, 0.64]
    stroke: 0.01
  - ends:
    - [0.08, 0.92]
    - [0.92, 0.92]
    stroke: 0.01
  - ends:
    - [0.08, 0.08]
    - [0.08, 0.92]
    stroke: 0.01
  - ends:
    - [0.36, 0.08]
    - [0.36, 0.92]
    stroke: 0.01
  - ends:
    - [0.64, 0.08]
    - [0.64, 0.92]
    stroke: 0.01
  - ends:
    - [0.92, 0.08]
    - [0.92, 0.92]
    stroke: 0.01
  - shape: star
    size: 0.22
    shading: black
    at: [0.78, 0.22]
- - ends:
    - [0.08, 0.08]
    - [0.92, 0.08]
    stroke: 0.01
  - ends:
    - [0.08, 0.36]
    - [0.92, 0.36]
    stroke: 0.01
  - ends:
    - [0.08, 0.64]
    - [0.92, 0.64]
    stroke: 0.01
  - ends:
    - [0.08, 0.92]
    - [0.92, 0.92]
    stroke: 0.01
  - ends:
    - [0.08, 0.08]
    - [0.08, 0.92]
    stroke: 0.01
  - ends:
    - [0.36, 0.08]
    - [0.36, 0.92]
    stroke: 0.01
  - ends:
    - [0.64, 0.08]
    - [0.64, 0.92]
    stroke: 0.01
  - ends:
    - [0.92, 0.08]
    - [0.92, 0.92]
    stroke: 0.01
  - shape: star
    size: 0.22
    shading: black
    at: [0.22, 0.22]
- - ends:
    - [0.08, 0.08]
    - [0.92, 0.08]
    stroke: 0.01
  - ends:
    - [0.08, 0.36]
    - [0.92, 0.36]
    stroke: 0.01
  - ends:
    - [0.08, 0.64]
    - [0.92, 0.64]
    stroke: 0.01
  - ends:
    - [0.08, 0.92]
    - [0.92, 0.92]
    stroke: 0.01
  - ends:
    - [0.08, 0.08]
    - [0.08, 0.92]
    stroke: 0.01
  - ends:
    - [0.36, 0.08]
    - [0.36, 0.92]
    stroke: 0.01
  - ends:
    - [0.64, 0.08]
    - [0.64, 0.92]
    stroke: 0.01
  - ends:
    - [0.92, 0.08]
    - [0.92, 0.92]
    stroke: 0.01
  - shape: star
    size: 0.22
    shading: black
    at: [0.22, 0.78]
answer: 1
