format: matrix-item/2
description: The lower row is the upper one, mirrored from top to bottom.
tags: {level: medium, form: "2x2", rule: reflection, elements: mirror images}
defaults: {colour: pink}
rules:
  - {attribute: figure, rule: reflection, along: column}
matrix:
  - [ell, {shape: flag, mirrored: true}]
  - [{shape: ell, mirrored: true, orientation: 180}, "?"]
options:
  - {shape: flag, mirrored: true, orientation: 180}
  - {shape: flag, orientation: 180}
  - flag
  - {shape: flag, mirrored: true}
  - {text: none of these}
answer: 2
