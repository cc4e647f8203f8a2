format: matrix-item/2
description: One more quarter of the disc is filled at each step along a row, and each row keeps
  its colour.
tags: {level: easy, form: "3x3", rule: progression, elements: sectors}
backdrop: {shape: circle, size: 0.8}
components:
  filled: {shape: sector, size: 0.8}
rules:
  - {component: filled, attribute: number, rule: progression, along: row}
  - {component: filled, attribute: colour, rule: constant, along: row}
matrix:
  - - {filled: [{orientation: 0, colour: pink}]}
    - {filled: [{orientation: 0, colour: pink}, {orientation: 90, colour: pink}]}
    - {filled: [{orientation: 0, colour: pink}, {orientation: 90, colour: pink}, {orientation: 180, colour: pink}]}
  - - {filled: [{orientation: 0, colour: sky}, {orientation: 90, colour: sky}]}
    - {filled: [{orientation: 0, colour: sky}, {orientation: 90, colour: sky}, {orientation: 180, colour: sky}]}
    - {filled: [{orientation: 0, colour: sky}, {orientation: 90, colour: sky}, {orientation: 180, colour: sky}, {orientation: 270, colour: sky}]}
  - - {filled: [{orientation: 0, colour: orange}]}
    - {filled: [{orientation: 0, colour: orange}, {orientation: 90, colour: orange}]}
    - "?"
options:
  - {filled: [{orientation: 0, colour: orange}, {orientation: 90, colour: orange}, {orientation: 180, colour: orange}]}
  - {filled: [{orientation: 0, colour: sky}, {orientation: 90, colour: sky}]}
  - {filled: [{orientation: 0, colour: orange}, {orientation: 90, colour: orange}, {orientation: 180, colour: orange}, {orientation: 270, colour: orange}]}
  - {filled: [{orientation: 0, colour: sky}, {orientation: 90, colour: sky}, {orientation: 180, colour: sky}, {orientation: 270, colour: sky}]}
  - {filled: [{orientation: 0, colour: orange}, {orientation: 90, colour: orange}]}
  - {filled: [{orientation: 0, colour: sky}, {orientation: 90, colour: sky}, {orientation: 180, colour: sky}]}
answer: 1
