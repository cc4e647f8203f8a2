format: matrix-item/2
description: The bottom cell of each column is the top one without the places of the middle one,
  and each row has each of three shapes once.
tags: {level: hard, form: "3x3", rule: subtraction, elements: grids}
defaults: {grid: 3, shading: black}
rules:
  - {attribute: layout, rule: subtraction, along: column}
  - {attribute: shape, rule: distribution-of-three, along: row}
matrix:
  - - {shape: circle, positions: [1, 2, 3, 6, 9]}
    - {shape: star, positions: [4, 5, 7, 8]}
    - {shape: square, positions: [1, 3, 5, 7, 9]}
  - - {shape: square, positions: [2, 3]}
    - {shape: circle, positions: [5, 7]}
    - {shape: star, positions: [3, 7]}
  - - {shape: star, positions: [1, 6, 9]}
    - {shape: square, positions: [4, 8]}
    - "?"
options:
  - {shape: circle, positions: [1, 3, 5, 9]}
  - {shape: star, positions: [1, 5]}
  - {shape: star, positions: [1, 3, 5, 9]}
  - {shape: circle, positions: [1, 5]}
  - {shape: circle, positions: [1, 5, 9]}
  - {shape: star, positions: [1, 3, 5]}
  - {shape: star, positions: [1, 5, 9]}
  - {shape: circle, positions: [1, 3, 5]}
answer: 5
