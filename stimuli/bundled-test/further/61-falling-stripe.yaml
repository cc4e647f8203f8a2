format: matrix-item/2
description: The textures are the same along the falling diagonals, and the shapes along the
  rising ones.
tags: {level: medium, form: "3x3", rule: constant, elements: textures}
rules:
  - {attribute: texture, rule: constant, along: falling-diagonal}
  - {attribute: shape, rule: constant, along: rising-diagonal}
matrix:
  - - {shape: drop, texture: vertical}
    - {shape: ring, texture: dotted}
    - {shape: house, texture: falling}
  - - {shape: ring, texture: falling}
    - {shape: house, texture: vertical}
    - {shape: drop, texture: dotted}
  - - {shape: house, texture: dotted}
    - {shape: drop, texture: falling}
    - "?"
options:
  - {shape: house, texture: vertical}
  - {shape: house, texture: falling}
  - {shape: drop, texture: vertical}
  - {shape: ring, texture: vertical}
  - {shape: ring, texture: falling}
  - {shape: drop, texture: falling}
answer: 4
