format: matrix-item/2
description: The third cell keeps the stars common to the first two.
tags: {kind: classic}
matrix:
- - shape: star
    ring: 8
    positions: [1, 2, 3, 5, 7]
    colour: orange
  - shape: star
    ring: 8
    positions: [2, 4, 5, 7, 8]
    colour: orange
  - shape: star
    ring: 8
    positions: [2, 5, 7]
    colour: orange
- - shape: star
    ring: 8
    positions: [1, 3, 4, 6, 8]
    colour: orange
  - shape: star
    ring: 8
    positions: [1, 2, 4, 5]
    colour: orange
  - shape: star
    ring: 8
    positions: [1, 4]
    colour: orange
- - shape: star
    ring: 8
    positions: [2, 3, 5, 6, 7, 8]
    colour: orange
  - shape: star
    ring: 8
    positions: [1, 3, 4, 6, 7, 8]
    colour: orange
  - '?'
options:
- shape: star
  ring: 8
  positions: [3, 6, 7, 8]
  colour: orange
- shape: star
  ring: 8
  positions: [3, 6, 8]
  colour: orange
- shape: star
  ring: 8
  positions: [2, 3, 4, 6, 8]
  colour: orange
- shape: star
  ring: 8
  positions: [3, 4, 6, 8]
  colour: orange
- shape: star
  ring: 8
  positions: [2, 3, 6, 8]
  colour: orange
- shape: star
  ring: 8
  positions: [2, 3, 4, 6, 7, 8]
  colour: orange
- shape: star
  ring: 8
  positions: [3, 4, 6, 7, 8]
  colour: orange
- shape: star
  ring: 8
  positions: [2, 3, 6, 7, 8]
  colour: orange
answer: 1
