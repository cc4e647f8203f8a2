format: matrix-item/2
description: The figure becomes smaller, and its black fill becomes white.
tags: {level: easy, form: analogy, rule: progression, elements: polygons}
rules:
  - {attribute: shape, rule: constant, along: row}
  - {attribute: size, rule: constant, along: column}
  - {attribute: shading, rule: constant, along: column}
analogy:
  - {shape: hexagon, size: 0.8, shading: black}
  - {shape: hexagon, size: 0.4, shading: white}
  - {shape: hourglass, size: 0.8, shading: black}
  - "?"
options:
  - {shape: hexagon, size: 0.4, shading: white}
  - {shape: hourglass, size: 0.8, shading: white}
  - {shape: hexagon, size: 0.8, shading: white}
  - {shape: hexagon, size: 0.4, shading: black}
  - {shape: hourglass, size: 0.4, shading: black}
  - {shape: hourglass, size: 0.8, shading: black}
  - {shape: hexagon, size: 0.8, shading: black}
  - {shape: hourglass, size: 0.4, shading: white}
answer: 8
