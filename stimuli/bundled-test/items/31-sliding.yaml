format: matrix-item/2
description: The disc moves by the same step along each row, and each row keeps its colour.
tags: {level: medium, form: "3x3", rule: movement, elements: free positions}
defaults: {shape: circle, size: 0.22}
rules:
  - {attribute: layout, rule: translation, along: row}
  - {attribute: colour, rule: constant, along: row}
matrix:
  - - {at: [0.2, 0.2], colour: red}
    - {at: [0.45, 0.35], colour: red}
    - {at: [0.7, 0.5], colour: red}
  - - {at: [0.3, 0.45], colour: green}
    - {at: [0.55, 0.6], colour: green}
    - {at: [0.8, 0.75], colour: green}
  - - {at: [0.25, 0.35], colour: purple}
    - {at: [0.5, 0.5], colour: purple}
    - "?"
options:
  - {at: [0.75, 0.35], colour: purple}
  - {at: [0.75, 0.65], colour: purple}
  - {at: [0.75, 0.65], colour: green}
  - {at: [0.5, 0.8], colour: purple}
  - {at: [0.75, 0.35], colour: green}
  - {at: [0.25, 0.65], colour: purple}
  - {at: [0.25, 0.65], colour: green}
  - {at: [0.5, 0.8], colour: green}
answer: 2
