format: matrix-item/2
description: The line always separates the circles from the triangles.
tags: {kind: unusual}
matrix:
- - - ends:
      - [0.5, 0.05]
      - [0.5, 0.95]
    - shape: circle
      size: 0.15
      at: [0.639, 0.201]
      shading: grey
    - shape: circle
      size: 0.15
      at: [0.639, 0.799]
      shading: grey
    - shape: equilateral
      size: 0.15
      at: [0.361, 0.799]
      shading: grey
    - shape: equilateral
      size: 0.15
      at: [0.361, 0.201]
      shading: grey
  - - ends:
      - [0.818, 0.818]
      - [0.182, 0.182]
    - shape: circle
      size: 0.15
      at: [0.613, 0.81]
      shading: grey
    - shape: circle
      size: 0.15
      at: [0.19, 0.387]
      shading: grey
    - shape: equilateral
      size: 0.15
      at: [0.387, 0.19]
      shading: grey
    - shape: equilateral
      size: 0.15
      at: [0.81, 0.613]
      shading: grey
  - - ends:
      - [0.05, 0.5]
      - [0.95, 0.5]
    - shape: circle
      size: 0.15
      at: [0.201, 0.361]
      shading: grey
    - shape: circle
      size: 0.15
      at: [0.799, 0.361]
      shading: grey
    - shape: equilateral
      size: 0.15
      at: [0.799, 0.639]
      shading: grey
    - shape: equilateral
      size: 0.15
      at: [0.201, 0.639]
      shading: grey
- - - ends:
      - [0.182, 0.818]
      - [0.818, 0.182]
    - shape: circle
      size: 0.15
      at: [0.19, 0.613]
      shading: grey
    - shape: circle
      size: 0.15
      at: [0.613, 0.19]
      shading: grey
    - shape: equilateral
      size: 0.15
      at: [0.81, 0.387]
      shading: grey
    - shape: equilateral
      size: 0.15
      at: [0.387, 0.81]
      shading: grey
  - - ends:
      - [0.95, 0.5]
      - [0.05, 0.5]
    - shape: circle
      size: 0.15
      at: [0.799, 0.639]
      shading: grey
    - shape: circle
      size: 0.15
      at: [0.201, 0.639]
      shading: grey
    - shape: equilateral
      size: 0.15
      at: [0.201, 0.361]
      shading: grey
    - shape: equilateral
      size: 0.15
      at: [0.799, 0.361]
      shading: grey
  - - ends:
      - [0.182, 0.182]
      - [0.818, 0.818]
    - shape: circle
      size: 0.15
      at: [0.387, 0.19]
      shading: grey
    - shape: circle
      size: 0.15
      at: [0.81, 0.613]
      shading: grey
    - shape: equilateral
      size: 0.15
      at: [0.613, 0.81]
      shading: grey
    - shape: equilateral
      size: 0.15
      at: [0.19, 0.387]
      shading: grey
- - - ends:
      - [0.5, 0.95]
      - [0.5, 0.05]
    - shape: circle
      size: 0.15
      at: [0.361, 0.799]
      shading: grey
    - shape: circle
      size: 0.15
      at: [0.361, 0.201]
      shading: grey
    - shape: equilateral
      size: 0.15
      at: [0.639, 0.201]
      shading: grey
    - shape: equilateral
      size: 0.15
      at: [0.639, 0.799]
      shading: grey
  - - ends:
      - [0.05, 0.5]
      - [0.95, 0.5]
    - shape: circle
      size: 0.15
      at: [0.201, 0.361]
      shading: grey
    - shape: circle
      size: 0.15
      at: [0.799, 0.361]
      shading: grey
    - shape: equilateral
      size: 0.15
      at: [0.799, 0.639]
      shading: grey
    - shape: equilateral
      size: 0.15
      at: [0.201, 0.639]
      shading: grey
  - '?'
options:
- - ends:
    - [0.95, 0.5]
    - [0.05, 0.5]
  - shape: circle
    size: 0.15
    at: [0.639, 0.201]
    shading: grey
  - shape: circle
    size: 0.15
    at: [0.639, 0.799]
    shading: grey
  - shape: equilateral
    size: 0.15
    at: [0.361, 0.799]
    shading: grey
  - shape: equilateral
    size: 0.15
    at: [0.361, 0.201]
    shading: grey
- - ends:
    - [0.5, 0.05]
    - [0.5, 0.95]
  - shape: circle
    size: 0.15
    at: [0.799, 0.639]
    shading: grey
  - shape: circle
    size: 0.15
    at: [0.201, 0.639]
    shading: grey
  - shape: equilateral
    size: 0.15
    at: [0.201, 0.361]
    shading: grey
  - shape: equilateral
    size: 0.15
    at: [0.799, 0.361]
    shading: grey
- - ends:
    - [0.818, 0.818]
    - [0.182, 0.182]
  - shape: circle
    size: 0.15
    at: [0.81, 0.387]
    shading: grey
  - shape: circle
    size: 0.15
    at: [0.387, 0.81]
    shading: grey
  - shape: equilateral
    size: 0.15
    at: [0.19, 0.613]
    shading: grey
  - shape: equilateral
    size: 0.15
    at: [0.613, 0.19]
    shading: grey
- - ends:
    - [0.818, 0.182]
    - [0.182, 0.818]
  - shape: circle
    size: 0.15
    at: [0.81, 0.387]
    shading: grey
  - shape: circle
    size: 0.15
    at: [0.387, 0.81]
    shading: grey
  - shape: equilateral
    size: 0.15
    at: [0.19, 0.613]
    shading: grey
  - shape: equilateral
    size: 0.15
    at: [0.613, 0.19]
    shading: grey
- - ends:
    - [0.818, 0.182]
    - [0.182, 0.818]
  - shape: circle
    size: 0.15
    at: [0.613, 0.81]
    shading: grey
  - shape: circle
    size: 0.15
    at: [0.19, 0.387]
    shading: grey
  - shape: equilateral
    size: 0.15
    at: [0.387, 0.19]
    shading: grey
  - shape: equilateral
    size: 0.15
    at: [0.81, 0.613]
    shading: grey
- - ends:
    - [0.818, 0.818]
    - [0.182, 0.182]
  - shape: circle
    size: 0.15
    at: [0.19, 0.613]
    shading: grey
  - shape: circle
    size: 0.15
    at: [0.613, 0.19]
    shading: grey
  - shape: equilateral
    size: 0.15
    at: [0.81, 0.387]
    shading: grey
  - shape: equilateral
    size: 0.15
    at: [0.387, 0.81]
    shading: grey
answer: 4
