format: matrix-item/2
description: The third cell of each row has as many dots as the first two together.
tags: {level: medium, form: "3x3", rule: sum, elements: dots}
defaults: {shape: dot, grid: 3}
rules:
  - {attribute: number, rule: sum, along: row}
matrix:
  - [{number: 2}, {number: 3}, {number: 5}]
  - [{number: 4}, {number: 2}, {number: 6}]
  - [{number: 1}, {number: 6}, "?"]
options: [{number: 8}, {number: 1}, {number: 5}, {number: 3}, {number: 6}, {number: 7}]
answer: 6
