format: matrix-item/2
description: The third arrow bisects the first two.
tags: {kind: unusual}
matrix:
- - - shape: arrow
      size: 0.7
      at: [0.5, 0.5]
      orientation: 0
      colour: sky
  - - shape: arrow
      size: 0.7
      at: [0.5, 0.5]
      orientation: 90
      colour: sky
  - - shape: arrow
      size: 0.7
      at: [0.5, 0.5]
      orientation: 45
      colour: sky
- - - shape: arrow
      size: 0.7
      at: [0.5, 0.5]
      orientation: 270
      colour: sky
  - - shape: arrow
      size: 0.7
      at: [0.5, 0.5]
      orientation: 150
      colour: sky
  - - shape: arrow
      size: 0.7
      at: [0.5, 0.5]
      orientation: 210
      colour: sky
- - - shape: arrow
      size: 0.7
      at: [0.5, 0.5]
      orientation: 90
      colour: sky
  - - shape: arrow
      size: 0.7
      at: [0.5, 0.5]
      orientation: 180
      colour: sky
  - '?'
options:
- - shape: arrow
    size: 0.7
    at: [0.5, 0.5]
    orientation: 270
    colour: sky
- - shape: arrow
    size: 0.7
    at: [0.5, 0.5]
    orientation: 90
    colour: sky
- - shape: arrow
    size: 0.7
    at: [0.5, 0.5]
    orientation: 180
    colour: sky
- - shape: arrow
    size: 0.7
    at: [0.5, 0.5]
    orientation: 135
    colour: sky
- - shape: arrow
    size: 0.7
    at: [0.5, 0.5]
    orientation: 315
    colour: sky
- - shape: arrow
    size: 0.7
    at: [0.5, 0.5]
    orientation: 45
    colour: sky
answer: 4
