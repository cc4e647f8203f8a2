format: matrix-item/2
description: The third cell of each row has a square only where both of the first two have one.
tags: {level: medium, form: "3x3", rule: and, elements: grids}
defaults: {shape: square, colour: blue, grid: 3}
rules:
  - {attribute: layout, rule: and, along: row}
matrix:
  - [{positions: [1, 2, 5, 9]}, {positions: [2, 3, 5, 7]}, {positions: [2, 5]}]
  - [{positions: [3, 4, 6, 8]}, {positions: [1, 4, 8, 9]}, {positions: [4, 8]}]
  - [{positions: [1, 3, 7, 9]}, {positions: [2, 3, 6, 9]}, "?"]
options:
  - {positions: [1, 3, 9]}
  - {positions: [1, 3]}
  - {positions: [1, 3, 6]}
  - {positions: [3, 6]}
  - {positions: [1, 3, 6, 9]}
  - {positions: [3, 9]}
  - {positions: [3]}
  - {positions: [3, 6, 9]}
answer: 6
