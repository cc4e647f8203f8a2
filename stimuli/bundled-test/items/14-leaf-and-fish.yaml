format: matrix-item/2
description: The leaf and the fish take turns, each in its own colour.
tags: {level: easy, form: series, rule: constant, elements: own paths}
shapes:
  leaf: M0,10 Q-7,2 0,-10 Q7,2 0,10 Z
  fish: M-10,0 Q-2,-8 6,-1 L10,-5 V5 L6,1 Q-2,8 -10,0 Z
rules:
  - {attribute: shape, rule: alternation}
  - {attribute: colour, rule: alternation}
series:
  - {shape: leaf, colour: green}
  - {shape: fish, colour: orange}
  - {shape: leaf, colour: green}
  - {shape: fish, colour: orange}
  - {shape: leaf, colour: green}
  - "?"
options:
  - {shape: fish, colour: orange}
  - {shape: fish, colour: green}
  - {shape: leaf, colour: green}
  - {shape: leaf, colour: orange}
answer: 1
