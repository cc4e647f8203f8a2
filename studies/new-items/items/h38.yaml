format: matrix-item/2
description: The dots count the clockwise quarter turns.
tags: {kind: unusual}
matrix:
- - - shape: ell
      size: 0.6
      at: [0.5, 0.5]
      orientation: 0
      mirrored: false
      colour: blue
      grid: 1
  - - shape: dot
      grid: 3
      positions: [1]
      size: 0.75
  - - shape: ell
      size: 0.6
      at: [0.5, 0.5]
      orientation: 90
      mirrored: false
      colour: blue
      grid: 1
- - - shape: ell
      size: 0.6
      at: [0.5, 0.5]
      orientation: 90
      mirrored: false
      colour: blue
      grid: 1
  - - shape: dot
      grid: 3
      positions: [1, 2]
      size: 0.75
  - - shape: ell
      size: 0.6
      at: [0.5, 0.5]
      orientation: 270
      mirrored: false
      colour: blue
      grid: 1
- - - shape: ell
      size: 0.6
      at: [0.5, 0.5]
      orientation: 270
      mirrored: false
      colour: blue
      grid: 1
  - - shape: dot
      grid: 3
      positions: [1, 2, 3]
      size: 0.75
  - '?'
options:
- - shape: ell
    size: 0.6
    at: [0.5, 0.5]
    orientation: 270
    mirrored: true
    colour: blue
    grid: 1
- - shape: ell
    size: 0.6
    at: [0.5, 0.5]
    orientation: 0
    mirrored: false
    colour: blue
    grid: 1
- - shape: ell
    size: 0.6
    at: [0.5, 0.5]
    orientation: 90
    mirrored: true
    colour: blue
    grid: 1
- - shape: ell
    size: 0.6
    at: [0.5, 0.5]
    orientation: 0
    mirrored: true
    colour: blue
    grid: 1
- - shape: ell
    size: 0.6
    at: [0.5, 0.5]
    orientation: 270
    mirrored: false
    colour: blue
    grid: 1
- - shape: ell
    size: 0.6
    at: [0.5, 0.5]
    orientation: 180
    mirrored: true
    colour: blue
    grid: 1
- - shape: ell
    size: 0.6
    at: [0.5, 0.5]
    orientation: 180
    mirrored: false
    colour: blue
    grid: 1
- - shape: ell
    size: 0.6
    at: [0.5, 0.5]
    orientation: 90
    mirrored: false
    colour: blue
    grid: 1
answer: 7
