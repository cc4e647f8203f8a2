format: matrix-item/2
description: The number of stars in the third cell of each row is the product of the numbers in
  the first two.
tags: {level: hard, form: "3x3", rule: product, elements: stars}
defaults: {shape: star, grid: 3, size: 0.9, colour: orange}
rules:
  - {attribute: number, rule: product, along: row}
matrix:
  - [{number: 3}, {number: 2}, {number: 6}]
  - [{number: 1}, {number: 5}, {number: 5}]
  - [{number: 4}, {number: 2}, "?"]
options:
  - {number: 7}
  - {number: 9}
  - {number: 8}
  - {number: 4}
  - {number: 6}
  - {text: none of these}
answer: 3
