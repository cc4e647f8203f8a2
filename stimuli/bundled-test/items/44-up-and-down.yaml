format: matrix-item/2
description: Along each row the stars above are added, and the dots below are subtracted.
tags: {level: hard, form: "3x3", rule: sum and difference, elements: dots}
backdrop: {shape: line, orientation: 90, size: 0.9}
components:
  upper: {shape: star, row: 5, at: top, size: 1, colour: blue, line: none}
  lower: {shape: dot, row: 5, at: bottom}
rules:
  - {component: upper, attribute: number, rule: sum, along: row}
  - {component: lower, attribute: number, rule: difference, along: row}
matrix:
  - - {upper: {number: 1}, lower: {number: 5}}
    - {upper: {number: 2}, lower: {number: 2}}
    - {upper: {number: 3}, lower: {number: 3}}
  - - {upper: {number: 4}, lower: {number: 3}}
    - {upper: {number: 1}, lower: {number: 2}}
    - {upper: {number: 5}, lower: {number: 1}}
  - - {upper: {number: 2}, lower: {number: 5}}
    - {upper: {number: 2}, lower: {number: 3}}
    - "?"
options:
  - {upper: {number: 4}, lower: {number: 1}}
  - {upper: {number: 4}, lower: {number: 4}}
  - {upper: {number: 3}, lower: {number: 4}}
  - {upper: {number: 4}, lower: {number: 2}}
  - {upper: {number: 3}, lower: {number: 1}}
  - {upper: {number: 2}, lower: {number: 2}}
  - {upper: {number: 3}, lower: {number: 2}}
  - {upper: {number: 2}, lower: {number: 1}}
  - {upper: {number: 2}, lower: {number: 4}}
answer: 4
