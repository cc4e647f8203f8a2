format: matrix-item/2
description: The dots in the middle tell how many sides the polygon gains; its colour stays.
tags: {kind: unusual}
matrix:
- - - {shape: square, size: 0.7, colour: red}
  - - shape: dot
      size: 0.1
      at: [0.5, 0.5]
  - - {shape: pentagon, size: 0.7, colour: red}
- - - {shape: equilateral, size: 0.7, colour: sky}
  - - shape: dot
      size: 0.1
      at: [0.36, 0.5]
    - shape: dot
      size: 0.1
      at: [0.5, 0.5]
    - shape: dot
      size: 0.1
      at: [0.64, 0.5]
  - - {shape: hexagon, size: 0.7, colour: sky}
- - - {shape: equilateral, size: 0.7, colour: green}
  - - shape: dot
      size: 0.1
      at: [0.43, 0.5]
    - shape: dot
      size: 0.1
      at: [0.57, 0.5]
  - '?'
options:
- - {shape: pentagon, size: 0.7, colour: green}
- - {shape: square, size: 0.7, colour: green}
- - {shape: hexagon, size: 0.7, colour: sky}
- - {shape: equilateral, size: 0.7, colour: sky}
- - {shape: square, size: 0.7, colour: sky}
- - {shape: pentagon, size: 0.7, colour: sky}
- - {shape: equilateral, size: 0.7, colour: green}
- - {shape: hexagon, size: 0.7, colour: green}
answer: 1
