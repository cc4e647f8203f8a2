format: matrix-item/2
description: The third counts the holes of the first two together.
tags: {kind: unusual}
matrix:
- - - {path: 'M0,0 H10 V10 H0 Z M1.5,1.5 h2 v2 h-2 Z', size: 0.7, colour: sky, grid: 1}
  - - {path: 'M0,0 H10 V10 H0 Z M1.5,1.5 h2 v2 h-2 Z M6.5,6.5 h2 v2 h-2 Z', size: 0.7,
      colour: sky, grid: 1}
  - - shape: dot
      grid: 3
      positions: [1, 2, 3]
      size: 0.75
- - - {path: 'M0,0 H10 V10 H0 Z M1.5,1.5 h2 v2 h-2 Z M6.5,6.5 h2 v2 h-2 Z M6.5,1.5
        h2 v2 h-2 Z M1.5,6.5 h2 v2 h-2 Z', size: 0.7, colour: sky, grid: 1}
  - - {path: 'M0,0 H10 V10 H0 Z ', size: 0.7, colour: sky, grid: 1}
  - - shape: dot
      grid: 3
      positions: [1, 2, 3, 4]
      size: 0.75
- - - {path: 'M0,0 H10 V10 H0 Z M1.5,1.5 h2 v2 h-2 Z M6.5,6.5 h2 v2 h-2 Z M6.5,1.5
        h2 v2 h-2 Z', size: 0.7, colour: sky, grid: 1}
  - - {path: 'M0,0 H10 V10 H0 Z M1.5,1.5 h2 v2 h-2 Z M6.5,6.5 h2 v2 h-2 Z', size: 0.7,
      colour: sky, grid: 1}
  - '?'
options:
- - shape: dot
    grid: 3
    positions: [1, 2, 3]
    size: 0.75
- - shape: dot
    grid: 3
    positions: [1, 2, 3, 4]
    size: 0.75
- - shape: dot
    grid: 3
    positions: [1, 2, 3, 4, 5, 6]
    size: 0.75
- - shape: dot
    grid: 3
    positions: [1, 2, 3, 4, 5]
    size: 0.75
- - shape: dot
    grid: 3
    positions: [1]
    size: 0.75
- - shape: dot
    grid: 3
    positions: [1, 2]
    size: 0.75
answer: 4
