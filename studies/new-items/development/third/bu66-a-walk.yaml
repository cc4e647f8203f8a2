format: matrix-item/2
description: The arrow travels to the far side in its own direction and turns back.
tags: {kind: unusual}
analogy:
- - shape: arrow
    size: 0.8
    shading: black
    grid: 3
    positions: [1]
    orientation: 90
  - shape: circle
    size: 0.15
    shading: black
    grid: 3
    positions: [2, 3, 4, 5, 6, 7, 8, 9]
- - shape: arrow
    size: 0.8
    shading: black
    grid: 3
    positions: [3]
    orientation: 270
  - shape: circle
    size: 0.15
    shading: black
    grid: 3
    positions: [1, 2, 4, 5, 6, 7, 8, 9]
- - shape: arrow
    size: 0.8
    shading: black
    grid: 3
    positions: [8]
    orientation: 0
  - shape: circle
    size: 0.15
    shading: black
    grid: 3
    positions: [1, 2, 3, 4, 5, 6, 7, 9]
- '?'
options:
- - shape: arrow
    size: 0.8
    shading: black
    grid: 3
    positions: [5]
    orientation: 180
  - shape: circle
    size: 0.15
    shading: black
    grid: 3
    positions: [1, 2, 3, 4, 6, 7, 8, 9]
- - shape: arrow
    size: 0.8
    shading: black
    grid: 3
    positions: [4]
    orientation: 180
  - shape: circle
    size: 0.15
    shading: black
    grid: 3
    positions: [1, 2, 3, 5, 6, 7, 8, 9]
- - shape: arrow
    size: 0.8
    shading: black
    grid: 3
    positions: [2]
    orientation: 0
  - shape: circle
    size: 0.15
    shading: black
    grid: 3
    positions: [1, 3, 4, 5, 6, 7, 8, 9]
- - shape: arrow
    size: 0.8
    shading: black
    grid: 3
    positions: [8]
    orientation: 180
  - shape: circle
    size: 0.15
    shading: black
    grid: 3
    positions: [1, 2, 3, 4, 5, 6, 7, 9]
- - shape: arrow
    size: 0.8
    shading: black
    grid: 3
    positions: [2]
    orientation: 180
  - shape: circle
    size: 0.15
    shading: black
    grid: 3
    positions: [1, 3, 4, 5, 6, 7, 8, 9]
- - shape: arrow
    size: 0.8
    shading: black
    grid: 3
    positions: [4]
    orientation: 0
  - shape: circle
    size: 0.15
    shading: black
    grid: 3
    positions: [1, 2, 3, 5, 6, 7, 8, 9]
- - shape: arrow
    size: 0.8
    shading: black
    grid: 3
    positions: [5]
    orientation: 0
  - shape: circle
    size: 0.15
    shading: black
    grid: 3
    positions: [1, 2, 3, 4, 6, 7, 8, 9]
- - shape: arrow
    size: 0.8
    shading: black
    grid: 3
    positions: [8]
    orientation: 0
  - shape: circle
    size: 0.15
    shading: black
    grid: 3
    positions: [1, 2, 3, 4, 5, 6, 7, 9]
answer: 5
