format: matrix-item/2
description: Each row repeats one star.
tags: {level: easy, form: "2x2", rule: constant, elements: stars}
defaults: {colour: yellow}
rules:
  - {attribute: shape, rule: constant, along: row}
matrix:
  - [star-4, star-4]
  - [star-7, "?"]
options: [star-4, star-7]
answer: 2
