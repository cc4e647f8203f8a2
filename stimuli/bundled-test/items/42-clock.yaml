format: matrix-item/2
description: Along each row the long hand goes forward by three hours, and the short hand back
  by two.
tags: {level: hard, form: "3x3", rule: rotation, elements: arrows}
backdrop: [{shape: circle, size: 0.92}, {shape: dot, size: 0.07}]
components:
  long: {shape: ray, size: 0.8}
  short: {shape: ray, size: 0.5, stroke: 0.06, colour: red}
rules:
  - {component: long, attribute: orientation, rule: progression, along: row}
  - {component: short, attribute: orientation, rule: progression, along: row}
matrix:
  - - {long: {orientation: 0}, short: {orientation: 210}}
    - {long: {orientation: 90}, short: {orientation: 150}}
    - {long: {orientation: 180}, short: {orientation: 90}}
  - - {long: {orientation: 60}, short: {orientation: 30}}
    - {long: {orientation: 150}, short: {orientation: 330}}
    - {long: {orientation: 240}, short: {orientation: 270}}
  - - {long: {orientation: 210}, short: {orientation: 330}}
    - {long: {orientation: 300}, short: {orientation: 270}}
    - "?"
options:
  - {long: {orientation: 30}, short: {orientation: 150}}
  - {long: {orientation: 120}, short: {orientation: 150}}
  - {long: {orientation: 300}, short: {orientation: 210}}
  - {long: {orientation: 120}, short: {orientation: 270}}
  - {long: {orientation: 30}, short: {orientation: 210}}
  - {long: {orientation: 300}, short: {orientation: 270}}
  - {long: {orientation: 120}, short: {orientation: 210}}
  - {long: {orientation: 300}, short: {orientation: 150}}
  - {long: {orientation: 30}, short: {orientation: 270}}
answer: 5
