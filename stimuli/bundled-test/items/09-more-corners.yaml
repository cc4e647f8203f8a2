format: matrix-item/2
description: Each polygon has one more corner than the one before.
tags: {level: easy, form: series, rule: progression, elements: polygons}
defaults: {size: 0.8}
rules:
  - {attribute: corners, rule: progression}
  - {attribute: colour, rule: constant}
series:
  - {shape: equilateral, colour: sky}
  - {shape: diamond, colour: sky}
  - {shape: pentagon, colour: sky}
  - "?"
options:
  - {shape: pentagon, colour: sky}
  - {shape: octagon, colour: yellow}
  - {shape: hexagon, colour: yellow}
  - {shape: octagon, colour: sky}
  - {shape: pentagon, colour: yellow}
  - {shape: hexagon, colour: sky}
answer: 6
