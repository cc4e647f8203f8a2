format: matrix-item/2
description: Each row keeps its shape, and gains one inner outline at each step.
tags: {level: medium, form: "3x3", rule: progression, elements: concentric figures}
rules:
  - {attribute: shape, rule: constant, along: row}
  - {attribute: number, rule: progression, along: row}
matrix:
  - - [{shape: square, size: 0.9}]
    - [{shape: square, size: 0.9}, {shape: square, size: 0.72}]
    - [{shape: square, size: 0.9}, {shape: square, size: 0.72}, {shape: square, size: 0.54}]
  - - [{shape: circle, size: 0.9}, {shape: circle, size: 0.72}, {shape: circle, size: 0.54}]
    - [{shape: circle, size: 0.9}, {shape: circle, size: 0.72}, {shape: circle, size: 0.54}, {shape: circle, size: 0.36}]
    - [{shape: circle, size: 0.9}, {shape: circle, size: 0.72}, {shape: circle, size: 0.54}, {shape: circle, size: 0.36}, {shape: circle, size: 0.18}]
  - - [{shape: hexagon, size: 0.9}, {shape: hexagon, size: 0.72}]
    - [{shape: hexagon, size: 0.9}, {shape: hexagon, size: 0.72}, {shape: hexagon, size: 0.54}]
    - "?"
options:
  - [{shape: hexagon, size: 0.9}, {shape: hexagon, size: 0.72}]
  - [{shape: circle, size: 0.9}, {shape: circle, size: 0.72}, {shape: circle, size: 0.54}, {shape: circle, size: 0.36}]
  - [{shape: hexagon, size: 0.9}, {shape: hexagon, size: 0.72}, {shape: hexagon, size: 0.54}, {shape: hexagon, size: 0.36}, {shape: hexagon, size: 0.18}]
  - [{shape: circle, size: 0.9}, {shape: circle, size: 0.72}]
  - [{shape: circle, size: 0.9}, {shape: circle, size: 0.72}, {shape: circle, size: 0.54}, {shape: circle, size: 0.36}, {shape: circle, size: 0.18}]
  - [{shape: hexagon, size: 0.9}, {shape: hexagon, size: 0.72}, {shape: hexagon, size: 0.54}]
  - [{shape: hexagon, size: 0.9}, {shape: hexagon, size: 0.72}, {shape: hexagon, size: 0.54}, {shape: hexagon, size: 0.36}]
  - [{shape: circle, size: 0.9}, {shape: circle, size: 0.72}, {shape: circle, size: 0.54}]
answer: 7
