format: matrix-item/2
description: Each row has two circles and one diamond, and keeps its shading.
tags: {level: medium, form: "3x3", rule: distribution of two, elements: polygons}
rules:
  - {attribute: shape, rule: distribution-of-two, along: row}
  - {attribute: shading, rule: constant, along: row}
matrix:
  - - {shape: circle, shading: white}
    - {shape: diamond, shading: white}
    - {shape: circle, shading: white}
  - - {shape: circle, shading: black}
    - {shape: circle, shading: black}
    - {shape: diamond, shading: black}
  - - {shape: diamond, shading: light}
    - {shape: circle, shading: light}
    - "?"
options:
  - {shape: circle, shading: light}
  - {shape: diamond, shading: light}
  - {shape: circle, shading: black}
  - {shape: diamond, shading: white}
  - {shape: diamond, shading: black}
  - {shape: circle, shading: white}
answer: 1
