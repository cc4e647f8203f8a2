format: matrix-item/2
description: The figure turns clockwise by a quarter.
tags: {level: easy, form: analogy, rule: rotation, elements: sectors}
defaults: {shading: light}
rules:
  - {attribute: shape, rule: constant, along: row}
  - {attribute: orientation, rule: progression, along: row}
analogy: [house, {shape: house, orientation: 90}, semicircle, "?"]
options:
  - {shape: semicircle, orientation: 180}
  - {shape: semicircle, orientation: 270}
  - {shape: semicircle, orientation: 90}
  - semicircle
answer: 3
