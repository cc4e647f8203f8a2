format: matrix-item/2
description: The third digit of each row is the sum of the first two.
tags: {level: medium, form: "3x3", rule: sum, elements: digits}
defaults: {size: 0.55, stroke: 0.05}
rules:
  - {attribute: digit, rule: sum, along: row}
matrix:
  - [4, 1, 5]
  - [2, 7, 9]
  - [5, 3, "?"]
options: [7, 6, 8, 9, 2, 4]
answer: 3
