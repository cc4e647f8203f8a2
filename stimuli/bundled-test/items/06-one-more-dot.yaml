format: matrix-item/2
description: Each cell has one more dot than the one before.
tags: {level: easy, form: series, rule: progression, elements: dots}
defaults: {shape: dot, ring: 8}
rules:
  - {attribute: number, rule: progression}
series: [{number: 1}, {number: 2}, {number: 3}, {number: 4}, "?"]
options: [{number: 6}, {number: 2}, {number: 4}, {number: 5}, {number: 3}]
answer: 4
