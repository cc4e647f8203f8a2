format: matrix-item/2
description: Each row keeps its texture, and each column its shape.
tags: {level: easy, form: "2x2", rule: constant, elements: textures}
rules:
  - {attribute: shape, rule: constant, along: column}
  - {attribute: texture, rule: constant, along: row}
matrix:
  - [{shape: circle, texture: horizontal}, {shape: hexagon, texture: horizontal}]
  - [{shape: circle, texture: dotted}, "?"]
options:
  - {shape: hexagon, texture: vertical}
  - {shape: hexagon, texture: dotted}
  - {shape: hexagon, texture: horizontal}
  - {shape: circle, texture: dotted}
  - {shape: circle, texture: horizontal}
  - {shape: circle, texture: vertical}
answer: 2
