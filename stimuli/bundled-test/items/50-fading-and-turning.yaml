format: matrix-item/2
description: Along each row the flag turns by an eighth. It lightens down each column, and the
  rows take turns at being mirrored.
tags: {level: hard, form: "3x3", rule: progression, elements: mirror images}
defaults: {shape: flag}
rules:
  - {attribute: orientation, rule: progression, along: row}
  - {attribute: shading, rule: progression, along: column}
  - {attribute: mirrored, rule: constant, along: row}
matrix:
  - - {shading: dark, mirrored: true}
    - {orientation: 45, shading: dark, mirrored: true}
    - {orientation: 90, shading: dark, mirrored: true}
  - - {orientation: 90, shading: light}
    - {orientation: 135, shading: light}
    - {orientation: 180, shading: light}
  - - {orientation: 180, shading: white, mirrored: true}
    - {orientation: 225, shading: white, mirrored: true}
    - "?"
options:
  - {orientation: 225, shading: light, mirrored: true}
  - {orientation: 225, shading: light}
  - {orientation: 270, shading: light, mirrored: true}
  - {orientation: 225, shading: white}
  - {orientation: 270, shading: white}
  - {orientation: 270, shading: white, mirrored: true}
  - {orientation: 270, shading: light}
  - {orientation: 225, shading: white, mirrored: true}
answer: 6
