format: matrix-item/2
description: The squares move one column to the right at each step, and come back in on the
  left.
tags: {level: medium, form: "3x3", rule: movement, elements: grids}
defaults: {shape: square, grid: 3, colour: green}
rules:
  - {attribute: layout, rule: slide, along: row}
matrix:
  - [{positions: [1, 5]}, {positions: [2, 6]}, {positions: [3, 4]}]
  - [{positions: [2, 7]}, {positions: [3, 8]}, {positions: [1, 9]}]
  - [{positions: [6, 8]}, {positions: [4, 9]}, "?"]
options:
  - {positions: [6, 7]}
  - {positions: [5, 9]}
  - {positions: [4, 7]}
  - {positions: [6, 9]}
  - {positions: [5, 7]}
  - {positions: [4, 9]}
answer: 5
