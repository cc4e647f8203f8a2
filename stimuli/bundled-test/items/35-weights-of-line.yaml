format: matrix-item/2
description: The outline thickens along each row, and each row has each of three shapes once.
tags: {level: medium, form: "3x3", rule: progression, elements: line widths}
defaults: {size: 0.7}
rules:
  - {attribute: shape, rule: distribution-of-three, along: row}
  - {attribute: stroke, rule: progression, along: row}
matrix:
  - [{shape: house, stroke: 0.015}, {shape: circle, stroke: 0.05}, {shape: chevron, stroke: 0.085}]
  - [{shape: chevron, stroke: 0.015}, {shape: house, stroke: 0.05}, {shape: circle, stroke: 0.085}]
  - [{shape: circle, stroke: 0.015}, {shape: chevron, stroke: 0.05}, "?"]
options:
  - {shape: chevron, stroke: 0.015}
  - {shape: circle, stroke: 0.015}
  - {shape: house, stroke: 0.015}
  - {shape: circle, stroke: 0.085}
  - {shape: house, stroke: 0.085}
  - {shape: chevron, stroke: 0.085}
answer: 5
