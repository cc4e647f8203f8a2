format: matrix-item/2
description: The third cell has one copy of the middle figure for every crossing of the first cell's lines.
tags: {kind: unusual}
matrix:
- - - ends:
      - [0.1, 0.4]
      - [0.9, 0.4]
    - ends:
      - [0.1, 0.6]
      - [0.9, 0.6]
    - ends:
      - [0.4, 0.1]
      - [0.4, 0.9]
    - ends:
      - [0.6, 0.1]
      - [0.6, 0.9]
  - - {shape: heart, size: 0.7, shading: black, grid: 1}
  - - {shape: heart, size: 0.75, shading: black, grid: 3, number: 4}
- - - ends:
      - [0.1, 0.5]
      - [0.9, 0.5]
    - ends:
      - [0.3, 0.1]
      - [0.3, 0.9]
    - ends:
      - [0.5, 0.1]
      - [0.5, 0.9]
    - ends:
      - [0.7, 0.1]
      - [0.7, 0.9]
  - - {shape: equilateral, size: 0.7, shading: black, grid: 1}
  - - {shape: equilateral, size: 0.75, shading: black, grid: 3, number: 3}
- - - ends:
      - [0.1, 0.3]
      - [0.9, 0.3]
    - ends:
      - [0.1, 0.5]
      - [0.9, 0.5]
    - ends:
      - [0.1, 0.7]
      - [0.9, 0.7]
    - ends:
      - [0.4, 0.1]
      - [0.4, 0.9]
    - ends:
      - [0.6, 0.1]
      - [0.6, 0.9]
  - - {shape: star, size: 0.7, shading: black, grid: 1}
  - '?'
options:
- - {shape: equilateral, size: 0.75, shading: black, grid: 3, number: 4}
- - {shape: star, size: 0.75, shading: black, grid: 3, number: 4}
- - {shape: equilateral, size: 0.75, shading: black, grid: 3, number: 5}
- - {shape: star, size: 0.75, shading: black, grid: 3, number: 3}
- - {shape: equilateral, size: 0.75, shading: black, grid: 3, number: 3}
- - {shape: star, size: 0.75, shading: black, grid: 3, number: 5}
- - {shape: star, size: 0.75, shading: black, grid: 3, number: 6}
- - {shape: equilateral, size: 0.75, shading: black, grid: 3, number: 6}
answer: 7
