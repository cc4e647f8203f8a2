format: matrix-item/2
description: The third star of each row has the points of the first, less those of the second.
  The item says in its own catalogue what points are.
tags: {level: hard, form: "3x3", rule: difference, elements: stars}
catalogue:
  attributes:
    points: {type: ordinal, reads: corners / 2}
defaults: {size: 0.9, colour: yellow}
rules:
  - {attribute: points, rule: difference, along: row}
matrix:
  - [star-7, star-3, star-4]
  - [star-8, star, star-3]
  - [star-8, star-3, "?"]
options: [star-4, star-6, star-3, star, star-8, star-7]
answer: 4
