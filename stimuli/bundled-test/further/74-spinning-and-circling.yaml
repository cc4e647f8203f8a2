format: matrix-item/2
description: Along each row the arrow moves clockwise to the next corner, while it turns a
  quarter anticlockwise.
tags: {level: hard, form: "3x3", rule: movement, elements: arrows}
defaults: {shape: arrow, grid: 2, size: 1, shading: dark}
rules:
  - {attribute: layout, rule: movement, along: row}
  - {attribute: orientation, rule: progression, along: row}
matrix:
  - [{positions: [1]}, {positions: [2], orientation: 270}, {positions: [4], orientation: 180}]
  - [{positions: [4], orientation: 90}, {positions: [3]}, {positions: [1], orientation: 270}]
  - [{positions: [2], orientation: 270}, {positions: [4], orientation: 180}, "?"]
options:
  - {positions: [3]}
  - {positions: [1]}
  - {positions: [1], orientation: 180}
  - {positions: [3], orientation: 180}
  - {positions: [3], orientation: 90}
  - {positions: [1], orientation: 90}
  - {positions: [3], orientation: 270}
  - {positions: [1], orientation: 270}
answer: 5
