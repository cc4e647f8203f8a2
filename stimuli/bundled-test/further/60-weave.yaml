format: matrix-item/2
description: Each column has its own number of upright lines, and each row its own number of
  level ones.
tags: {level: medium, form: "3x3", rule: constant, elements: line segments}
components:
  upright: {shape: line, size: 0.8, row: 4, room: 1}
  level: {shape: line, size: 0.8, orientation: 90, column: 4, room: 1, line: dashed}
rules:
  - {component: upright, attribute: number, rule: constant, along: column}
  - {component: level, attribute: number, rule: constant, along: row}
matrix:
  - - {upright: {number: 2}, level: {number: 3}}
    - {upright: {number: 4}, level: {number: 3}}
    - {upright: {number: 1}, level: {number: 3}}
  - - {upright: {number: 2}, level: {number: 1}}
    - {upright: {number: 4}, level: {number: 1}}
    - {upright: {number: 1}, level: {number: 1}}
  - - {upright: {number: 2}, level: {number: 4}}
    - {upright: {number: 4}, level: {number: 4}}
    - "?"
options:
  - {upright: {number: 3}, level: {number: 2}}
  - {upright: {number: 2}, level: {number: 2}}
  - {upright: {number: 1}, level: {number: 4}}
  - {upright: {number: 1}, level: {number: 3}}
  - {upright: {number: 1}, level: {number: 2}}
  - {upright: {number: 3}, level: {number: 3}}
  - {upright: {number: 2}, level: {number: 4}}
  - {upright: {number: 3}, level: {number: 4}}
  - {upright: {number: 2}, level: {number: 3}}
answer: 3
