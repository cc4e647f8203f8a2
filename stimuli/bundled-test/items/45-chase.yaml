format: matrix-item/2
description: Along each row the heart moves one place clockwise round the edge, and the cross
  two places anticlockwise.
tags: {level: hard, form: "3x3", rule: movement, elements: grids}
backdrop: {shape: square, grid: 3, number: 9, size: 1, stroke: 0.01}
components:
  first: {shape: heart, grid: 3, colour: red}
  second: {shape: cross, grid: 3, colour: blue}
rules:
  - {component: first, attribute: layout, rule: movement, along: row}
  - {component: second, attribute: layout, rule: movement, along: row}
matrix:
  - - {first: {positions: [1]}, second: {positions: [4]}}
    - {first: {positions: [2]}, second: {positions: [8]}}
    - {first: {positions: [3]}, second: {positions: [6]}}
  - - {first: {positions: [6]}, second: {positions: [3]}}
    - {first: {positions: [9]}, second: {positions: [1]}}
    - {first: {positions: [8]}, second: {positions: [7]}}
  - - {first: {positions: [7]}, second: {positions: [1]}}
    - {first: {positions: [4]}, second: {positions: [7]}}
    - "?"
options:
  - {first: {positions: [1]}, second: {positions: [9]}}
  - {first: {positions: [7]}, second: {positions: [9]}}
  - {first: {positions: [2]}, second: {positions: [8]}}
  - {first: {positions: [1]}, second: {positions: [6]}}
  - {first: {positions: [2]}, second: {positions: [9]}}
  - {first: {positions: [1]}, second: {positions: [8]}}
  - {first: {positions: [7]}, second: {positions: [6]}}
  - {first: {positions: [7]}, second: {positions: [8]}}
  - {first: {positions: [2]}, second: {positions: [6]}}
answer: 1
