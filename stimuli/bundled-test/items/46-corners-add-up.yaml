format: matrix-item/2
description: The third polygon of each row has as many corners as the first two together, and
  each column keeps its shading.
tags: {level: hard, form: "3x3", rule: sum, elements: polygons}
defaults: {size: 0.85}
rules:
  - {attribute: corners, rule: sum, along: row}
  - {attribute: shading, rule: constant, along: column}
matrix:
  - - {shape: equilateral, shading: dark}
    - {shape: equilateral, shading: white}
    - {shape: hexagon, shading: light}
  - - {shape: pentagon, shading: dark}
    - {shape: equilateral, shading: white}
    - {shape: octagon, shading: light}
  - - {shape: equilateral, shading: dark}
    - {shape: diamond, shading: white}
    - "?"
options:
  - {shape: octagon, shading: white}
  - {shape: pentagon, shading: white}
  - {shape: hexagon, shading: white}
  - {shape: heptagon, shading: light}
  - {shape: octagon, shading: light}
  - {shape: pentagon, shading: light}
  - {shape: heptagon, shading: white}
  - {shape: hexagon, shading: light}
answer: 4
