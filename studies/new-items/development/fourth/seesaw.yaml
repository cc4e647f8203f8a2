format: matrix-item/2
description: The beam dips toward the cell with more weights, and the dots above give the difference.
tags: {kind: unusual}
matrix:
- - {shape: square, number: 5, grid: 3, shading: black}
  - {shape: square, number: 3, grid: 3, shading: black}
  - - shape: equilateral
      size: 0.26
      shading: grey
      at: [0.5, 0.76]
    - ends:
      - [0.12, 0.76]
      - [0.88, 0.48]
      stroke: 0.035
    - shape: circle
      size: 0.1
      shading: black
      at: [0.43, 0.2]
    - shape: circle
      size: 0.1
      shading: black
      at: [0.57, 0.2]
- - {shape: square, number: 2, grid: 3, shading: black}
  - {shape: square, number: 6, grid: 3, shading: black}
  - - shape: equilateral
      size: 0.26
      shading: grey
      at: [0.5, 0.76]
    - ends:
      - [0.12, 0.48]
      - [0.88, 0.76]
      stroke: 0.035
    - shape: circle
      size: 0.1
      shading: black
      at: [0.29, 0.2]
    - shape: circle
      size: 0.1
      shading: black
      at: [0.43, 0.2]
    - shape: circle
      size: 0.1
      shading: black
      at: [0.57, 0.2]
    - shape: circle
      size: 0.1
      shading: black
      at: [0.71, 0.2]
- - {shape: square, number: 7, grid: 3, shading: black}
  - {shape: square, number: 4, grid: 3, shading: black}
  - '?'
options:
- - shape: equilateral
    size: 0.26
    shading: grey
    at: [0.5, 0.76]
  - ends:
    - [0.12, 0.76]
    - [0.88, 0.48]
    stroke: 0.035
  - shape: circle
    size: 0.1
    shading: black
    at: [0.22, 0.2]
  - shape: circle
    size: 0.1
    shading: black
    at: [0.36, 0.2]
  - shape: circle
    size: 0.1
    shading: black
    at: [0.5, 0.2]
  - shape: circle
    size: 0.1
    shading: black
    at: [0.64, 0.2]
  - shape: circle
    size: 0.1
    shading: black
    at: [0.78, 0.2]
- - shape: equilateral
    size: 0.26
    shading: grey
    at: [0.5, 0.76]
  - ends:
    - [0.12, 0.48]
    - [0.88, 0.76]
    stroke: 0.035
  - shape: circle
    size: 0.1
    shading: black
    at: [0.22, 0.2]
  - shape: circle
    size: 0.1
    shading: black
    at: [0.36, 0.2]
  - shape: circle
    size: 0.1
    shading: black
    at: [0.5, 0.2]
  - shape: circle
    size: 0.1
    shading: black
    at: [0.64, 0.2]
  - shape: circle
    size: 0.1
    shading: black
    at: [0.78, 0.2]
- - shape: equilateral
    size: 0.26
    shading: grey
    at: [0.5, 0.76]
  - ends:
    - [0.12, 0.48]
    - [0.88, 0.76]
    stroke: 0.035
  - shape: circle
    size: 0.1
    shading: black
    at: [0.36, 0.2]
  - shape: circle
    size: 0.1
    shading: black
    at: [0.5, 0.2]
  - shape: circle
    size: 0.1
    shading: black
    at: [0.64, 0.2]
- - shape: equilateral
    size: 0.26
    shading: grey
    at: [0.5, 0.76]
  - ends:
    - [0.12, 0.76]
    - [0.88, 0.48]
    stroke: 0.035
  - shape: circle
    size: 0.1
    shading: black
    at: [0.36, 0.2]
  - shape: circle
    size: 0.1
    shading: black
    at: [0.5, 0.2]
  - shape: circle
    size: 0.1
    shading: black
    at: [0.64, 0.2]
- - shape: equilateral
    size: 0.26
    shading: grey
    at: [0.5, 0.76]
  - ends:
    - [0.12, 0.48]
    - [0.88, 0.76]
    stroke: 0.035
  - shape: circle
    size: 0.1
    shading: black
    at: [0.43, 0.2]
  - shape: circle
    size: 0.1
    shading: black
    at: [0.57, 0.2]
- - shape: equilateral
    size: 0.26
    shading: grey
    at: [0.5, 0.76]
  - ends:
    - [0.12, 0.76]
    - [0.88, 0.48]
    stroke: 0.035
  - shape: circle
    size: 0.1
    shading: black
    at: [0.43, 0.2]
  - shape: circle
    size: 0.1
    shading: black
    at: [0.57, 0.2]
answer: 4
