format: matrix-item/2
description: Each figure becomes narrower along its row, and each row keeps its shape.
tags: {level: medium, form: "3x3", rule: progression, elements: polygons}
defaults: {size: 0.8, shading: light}
rules:
  - {attribute: aspect, rule: progression, along: row}
  - {attribute: corners, rule: constant, along: row}
matrix:
  - [{shape: diamond, aspect: 1}, {shape: diamond, aspect: 0.7}, {shape: diamond, aspect: 0.4}]
  - [{shape: heart, aspect: 1}, {shape: heart, aspect: 0.7}, {shape: heart, aspect: 0.4}]
  - [{shape: hexagon, aspect: 1}, {shape: hexagon, aspect: 0.7}, "?"]
options:
  - {shape: diamond, aspect: 1}
  - {shape: diamond, aspect: 0.4}
  - {shape: hexagon, aspect: 0.4}
  - {shape: diamond, aspect: 0.7}
  - {shape: hexagon, aspect: 0.7}
  - {shape: hexagon, aspect: 1}
answer: 3
