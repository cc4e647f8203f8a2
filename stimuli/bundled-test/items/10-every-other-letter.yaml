format: matrix-item/2
description: The letters go through the alphabet, leaving out every other one.
tags: {level: easy, form: series, rule: progression, elements: letters}
defaults: {size: 0.6, stroke: 0.05}
rules:
  - {attribute: letter, rule: progression}
series: [B, D, F, H, "?"]
options: [I, K, J, L, H]
answer: 3
