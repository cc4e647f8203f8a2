format: matrix-item/2
description: The third cell of each row is the first without the parts of the second.
tags: {level: medium, form: "3x3", rule: subtraction, elements: nested figures}
shapes:
  rim: {shape: circle, size: 0.85}
  box: {shape: square, size: 0.5}
  upright: {shape: line, size: 0.85}
  level: {shape: line, size: 0.85, orientation: 90}
  hub: {shape: dot, size: 0.18}
rules:
  - {attribute: edges, rule: subtraction, along: row}
matrix:
  - [[rim, box, hub], [box], [rim, hub]]
  - [[rim, upright, level], [upright, level], [rim]]
  - [[box, upright, level, hub], [upright, hub], "?"]
options:
  - [box, upright, hub]
  - [box, level, hub]
  - [box]
  - [box, hub]
  - [box, upright, level, hub]
  - [box, upright]
  - [box, upright, level]
  - [box, level]
answer: 8
