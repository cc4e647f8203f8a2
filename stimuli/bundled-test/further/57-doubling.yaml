format: matrix-item/2
description: The number of dots doubles at each step.
tags: {level: medium, form: series, rule: progression, elements: dots}
defaults: {shape: dot, grid: 4, size: 0.6}
rules:
  - {attribute: number, rule: ratio}
series: [{number: 1}, {number: 2}, {number: 4}, {number: 8}, "?"]
options: [{number: 10}, {number: 16}, {number: 12}, {number: 9}, {number: 14}]
answer: 2
