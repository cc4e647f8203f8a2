format: matrix-item/2
description: The second figure is the first, mirrored from left to right.
tags: {level: easy, form: analogy, rule: reflection, elements: mirror images}
defaults: {colour: green}
rules:
  - {attribute: figure, rule: reflection, along: row}
analogy: [flag, {shape: flag, mirrored: true}, ell, "?"]
options:
  - ell
  - {shape: ell, mirrored: true, orientation: 180}
  - {shape: ell, orientation: 180}
  - {shape: ell, mirrored: true}
answer: 4
