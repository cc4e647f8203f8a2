format: matrix-item/2
description: Each row has each of three leaves once and each of three sizes. The leaf that is
  needed is not offered in the right size.
tags: {level: hard, form: "3x3", rule: distribution of three, elements: own paths}
shapes:
  oak: M0,10 L-3,6 Q-9,5 -4,1 Q-9,-3 -3,-4 Q-4,-10 0,-10 Q4,-10 3,-4 Q9,-3 4,1 Q9,5 3,6 Z
  willow: M0,10 Q-5,0 2,-10 Q5,2 0,10 Z
  ivy: M0,6 L-8,8 -6,2 -10,-3 -3,-3 0,-10 3,-3 10,-3 6,2 8,8 Z
defaults: {colour: green}
rules:
  - {attribute: shape, rule: distribution-of-three, along: row}
  - {attribute: size, rule: distribution-of-three, along: row}
matrix:
  - [{shape: oak, size: 0.85}, {shape: willow, size: 0.35}, {shape: ivy, size: 0.6}]
  - [{shape: ivy, size: 0.35}, {shape: oak, size: 0.6}, {shape: willow, size: 0.85}]
  - [{shape: willow, size: 0.6}, {shape: ivy, size: 0.85}, "?"]
options:
  - {shape: ivy, size: 0.85}
  - {shape: ivy, size: 0.6}
  - {shape: ivy, size: 0.35}
  - {shape: oak, size: 0.85}
  - {shape: oak, size: 0.6}
  - {text: none of these}
answer: 6
