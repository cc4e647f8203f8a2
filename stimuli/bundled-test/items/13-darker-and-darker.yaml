format: matrix-item/2
description: Each row keeps its shape, and darkens from left to right.
tags: {level: easy, form: "3x3", rule: progression, elements: notched discs}
rules:
  - {attribute: shape, rule: constant, along: row}
  - {attribute: shading, rule: progression, along: row}
matrix:
  - - {shape: crescent, shading: white}
    - {shape: crescent, shading: light}
    - {shape: crescent, shading: dark}
  - - {shape: ring, shading: white}
    - {shape: ring, shading: light}
    - {shape: ring, shading: dark}
  - - {shape: notched-disc, shading: white}
    - {shape: notched-disc, shading: light}
    - "?"
options:
  - {shape: ring, shading: light}
  - {shape: notched-disc, shading: light}
  - {shape: ring, shading: dark}
  - {shape: notched-disc, shading: dark}
  - {text: none of these}
answer: 4
