format: matrix-item/2
description: Each row has each of three textures once, and keeps its shape.
tags: {level: medium, form: "3x3", rule: distribution of three, elements: textures}
rules:
  - {attribute: shape, rule: constant, along: row}
  - {attribute: texture, rule: distribution-of-three, along: row}
matrix:
  - - {shape: octagon, texture: rising}
    - {shape: octagon, texture: grid}
    - {shape: octagon, texture: dotted}
  - - {shape: heart, texture: dotted}
    - {shape: heart, texture: rising}
    - {shape: heart, texture: grid}
  - - {shape: square, texture: grid}
    - {shape: square, texture: dotted}
    - "?"
options:
  - {shape: heart, texture: grid}
  - {shape: heart, texture: rising}
  - {shape: heart, texture: dotted}
  - {shape: square, texture: rising}
  - {shape: square, texture: grid}
  - {shape: square, texture: dotted}
answer: 4
