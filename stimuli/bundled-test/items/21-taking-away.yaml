format: matrix-item/2
description: The third cell of each row has the lines of the first, less as many as the second
  has.
tags: {level: medium, form: "3x3", rule: difference, elements: line segments}
defaults: {shape: line, size: 0.6, row: 7, room: 1}
rules:
  - {attribute: number, rule: difference, along: row}
matrix:
  - [{number: 5}, {number: 1}, {number: 4}]
  - [{number: 7}, {number: 5}, {number: 2}]
  - [{number: 6}, {number: 3}, "?"]
options: [{number: 3}, {number: 6}, {number: 4}, {number: 2}, {number: 1}, {number: 5}]
answer: 1
