format: matrix-item/2
description: The arrow points at a black ball and away from a white one.
tags: {kind: unusual}
matrix:
- - - {shape: arrow, size: 0.42, orientation: 0, colour: yellow}
    - shape: circle
      size: 0.16
      shading: black
      at: [0.5, 0.13]
  - - {shape: arrow, size: 0.42, orientation: 270, colour: yellow}
    - shape: circle
      size: 0.16
      shading: white
      at: [0.87, 0.5]
  - - {shape: arrow, size: 0.42, orientation: 180, colour: yellow}
    - shape: circle
      size: 0.16
      shading: black
      at: [0.5, 0.87]
- - - {shape: arrow, size: 0.42, orientation: 90, colour: yellow}
    - shape: circle
      size: 0.16
      shading: white
      at: [0.13, 0.5]
  - - {shape: arrow, size: 0.42, orientation: 90, colour: yellow}
    - shape: circle
      size: 0.16
      shading: black
      at: [0.87, 0.5]
  - - {shape: arrow, size: 0.42, orientation: 180, colour: yellow}
    - shape: circle
      size: 0.16
      shading: white
      at: [0.5, 0.13]
- - - {shape: arrow, size: 0.42, orientation: 270, colour: yellow}
    - shape: circle
      size: 0.16
      shading: black
      at: [0.13, 0.5]
  - - {shape: arrow, size: 0.42, orientation: 90, colour: yellow}
    - shape: circle
      size: 0.16
      shading: white
      at: [0.13, 0.5]
  - '?'
options:
- - {shape: arrow, size: 0.42, orientation: 90, colour: yellow}
  - shape: circle
    size: 0.16
    shading: white
    at: [0.5, 0.87]
- - {shape: arrow, size: 0.42, orientation: 0, colour: yellow}
  - shape: circle
    size: 0.16
    shading: white
    at: [0.5, 0.87]
- - {shape: arrow, size: 0.42, orientation: 270, colour: yellow}
  - shape: circle
    size: 0.16
    shading: white
    at: [0.5, 0.87]
- - {shape: arrow, size: 0.42, orientation: 180, colour: yellow}
  - shape: circle
    size: 0.16
    shading: white
    at: [0.5, 0.87]
- - {shape: arrow, size: 0.42, orientation: 45.0, colour: yellow}
  - shape: circle
    size: 0.16
    shading: white
    at: [0.5, 0.87]
- - {shape: arrow, size: 0.42, orientation: 225.0, colour: yellow}
  - shape: circle
    size: 0.16
    shading: white
    at: [0.5, 0.87]
answer: 2
