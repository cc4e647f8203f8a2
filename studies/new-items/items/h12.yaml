format: matrix-item/2
description: Sides increase along rows and line style is constant.
tags: {kind: classic}
matrix:
- - - shape: square
      size: 0.75
      at: [0.5, 0.5]
      line: dashed
  - - shape: pentagon
      size: 0.75
      at: [0.5, 0.5]
      line: dashed
  - - shape: hexagon
      size: 0.75
      at: [0.5, 0.5]
      line: dashed
- - - shape: equilateral
      size: 0.75
      at: [0.5, 0.5]
      line: solid
  - - shape: square
      size: 0.75
      at: [0.5, 0.5]
      line: solid
  - - shape: pentagon
      size: 0.75
      at: [0.5, 0.5]
      line: solid
- - - shape: square
      size: 0.75
      at: [0.5, 0.5]
      line: dotted
  - - shape: pentagon
      size: 0.75
      at: [0.5, 0.5]
      line: dotted
  - '?'
options:
- - shape: square
    size: 0.75
    at: [0.5, 0.5]
    line: dotted
- - shape: square
    size: 0.75
    at: [0.5, 0.5]
    line: solid
- - shape: equilateral
    size: 0.75
    at: [0.5, 0.5]
    line: dotted
- - shape: pentagon
    size: 0.75
    at: [0.5, 0.5]
    line: solid
- - shape: hexagon
    size: 0.75
    at: [0.5, 0.5]
    line: solid
- - shape: equilateral
    size: 0.75
    at: [0.5, 0.5]
    line: solid
- - shape: hexagon
    size: 0.75
    at: [0.5, 0.5]
    line: dotted
- - shape: pentagon
    size: 0.75
    at: [0.5, 0.5]
    line: dotted
answer: 7
