format: matrix-item/2
description: The cross grows by the same amount at each step.
tags: {level: easy, form: series, rule: progression, elements: crosses}
defaults: {shading: grey}
rules:
  - {attribute: shape, rule: constant}
  - {attribute: size, rule: progression}
series:
  - {shape: cross, size: 0.3}
  - {shape: cross, size: 0.45}
  - {shape: cross, size: 0.6}
  - {shape: cross, size: 0.75}
  - "?"
options:
  - {shape: cross, size: 0.9}
  - {shape: cross, size: 0.6}
  - {shape: star-4, size: 0.9}
  - {shape: star-4, size: 0.6}
answer: 1
