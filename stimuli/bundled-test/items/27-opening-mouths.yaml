format: matrix-item/2
description: The notch turns a quarter anticlockwise along each row, and each column keeps its
  shading.
tags: {level: medium, form: "3x3", rule: rotation, elements: notched discs}
defaults: {shape: notched-disc}
rules:
  - {attribute: orientation, rule: progression, along: row}
  - {attribute: shading, rule: constant, along: column}
matrix:
  - - {shading: black}
    - {orientation: 270, shading: white}
    - {orientation: 180, shading: grey}
  - - {orientation: 135, shading: black}
    - {orientation: 45, shading: white}
    - {orientation: 315, shading: grey}
  - - {orientation: 90, shading: black}
    - {shading: white}
    - "?"
options:
  - {orientation: 90, shading: grey}
  - {orientation: 270, shading: white}
  - {orientation: 90, shading: white}
  - {orientation: 270, shading: grey}
  - {orientation: 180, shading: white}
  - {shading: white}
  - {shading: grey}
  - {orientation: 180, shading: grey}
answer: 4
