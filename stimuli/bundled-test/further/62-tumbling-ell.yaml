format: matrix-item/2
description: The lower row is the upper one, mirrored from left to right.
tags: {level: medium, form: "2x2", rule: reflection, elements: mirror images}
defaults: {colour: purple}
rules:
  - {attribute: figure, rule: reflection, along: column}
matrix:
  - [ell, {shape: ell, orientation: 90}]
  - [{shape: ell, mirrored: true}, "?"]
options:
  - {shape: ell, orientation: 180}
  - {shape: ell, mirrored: true}
  - {shape: ell, orientation: 270, mirrored: true}
  - ell
  - {shape: ell, orientation: 270}
  - {shape: ell, orientation: 180, mirrored: true}
answer: 3
