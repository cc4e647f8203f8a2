format: matrix-item/2
description: The dot moves clockwise from corner to corner.
tags: {level: easy, form: series, rule: movement, elements: grids}
backdrop: {shape: square, size: 0.8}
defaults: {shape: dot, grid: 2}
rules:
  - {attribute: layout, rule: movement}
series:
  - {positions: [1]}
  - {positions: [2]}
  - {positions: [4]}
  - {positions: [3]}
  - {positions: [1]}
  - "?"
options: [{positions: [4]}, {positions: [2]}, {positions: [1]}, {positions: [3]}]
answer: 2
