format: matrix-item/2
description: The outline is filled with black.
tags: {level: easy, form: analogy, rule: constant, elements: polygons}
rules:
  - {attribute: shape, rule: constant, along: row}
  - {attribute: shading, rule: constant, along: column}
analogy: [pentagon, {shape: pentagon, shading: black}, drop, "?"]
options: [{shape: pentagon, shading: black}, pentagon, {shape: drop, shading: black}, drop]
answer: 3
