format: matrix-item/2
description: The darkness of the third figure in each row is that of the first two together,
  where white is none.
tags: {level: medium, form: "3x3", rule: sum, elements: shading}
defaults: {shape: octagon}
rules:
  - {attribute: shading, rule: sum, along: row}
matrix:
  - [{shading: light}, {shading: light}, {shading: dark}]
  - [{shading: white}, {shading: grey}, {shading: grey}]
  - [{shading: grey}, {shading: light}, "?"]
options:
  - {shading: black}
  - {shading: grey}
  - {shading: light}
  - {shading: white}
  - {shading: dark}
answer: 1
