format: matrix-item/2
description: The third cell of each row is the first, mirrored from left to right, and the
  second is the mirror.
tags: {level: medium, form: "3x3", rule: reflection, elements: letters}
defaults: {size: 0.6, stroke: 0.04}
shapes:
  mirror: {shape: line, size: 0.9, line: dashed, stroke: 0.02}
rules:
  - {attribute: figure, rule: symmetry, along: row}
matrix:
  - [F, mirror, {shape: F, mirrored: true}]
  - [{shape: R, mirrored: true}, mirror, R]
  - [P, mirror, "?"]
options:
  - {shape: R, orientation: 180}
  - {shape: P, mirrored: true}
  - {shape: R, mirrored: true, orientation: 180}
  - R
  - {shape: R, mirrored: true}
  - {shape: P, orientation: 180}
  - {shape: P, mirrored: true, orientation: 180}
  - P
answer: 2
