format: matrix-item/2
description: The arrow turns clockwise by an eighth of a circle at each step.
tags: {level: easy, form: series, rule: rotation, elements: arrows}
defaults: {shape: arrow, colour: orange}
rules:
  - {attribute: orientation, rule: progression}
series: [{orientation: 0}, {orientation: 45}, {orientation: 90}, {orientation: 135}, "?"]
options:
  - {orientation: 135}
  - {orientation: 180}
  - {orientation: 0}
  - {orientation: 225}
  - {orientation: 270}
answer: 2
