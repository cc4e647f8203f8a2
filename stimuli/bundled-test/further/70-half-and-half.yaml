format: matrix-item/2
description: The upper halves take each of three colours once in a row, and so do the lower
  halves.
tags: {level: medium, form: "3x3", rule: distribution of three, elements: colour}
components:
  upper: {shape: semicircle, size: 0.8}
  lower: {shape: semicircle, size: 0.8, orientation: 180}
rules:
  - {component: upper, attribute: colour, rule: distribution-of-three, along: row}
  - {component: lower, attribute: colour, rule: distribution-of-three, along: row}
matrix:
  - - {upper: {colour: red}, lower: {colour: blue}}
    - {upper: {colour: yellow}, lower: {colour: red}}
    - {upper: {colour: blue}, lower: {colour: yellow}}
  - - {upper: {colour: yellow}, lower: {colour: yellow}}
    - {upper: {colour: blue}, lower: {colour: blue}}
    - {upper: {colour: red}, lower: {colour: red}}
  - - {upper: {colour: blue}, lower: {colour: red}}
    - {upper: {colour: red}, lower: {colour: yellow}}
    - "?"
options:
  - {upper: {colour: yellow}, lower: {colour: blue}}
  - {upper: {colour: blue}, lower: {colour: yellow}}
  - {upper: {colour: blue}, lower: {colour: red}}
  - {upper: {colour: blue}, lower: {colour: blue}}
  - {upper: {colour: red}, lower: {colour: yellow}}
  - {upper: {colour: red}, lower: {colour: red}}
  - {upper: {colour: yellow}, lower: {colour: red}}
  - {upper: {colour: red}, lower: {colour: blue}}
  - {upper: {colour: yellow}, lower: {colour: yellow}}
answer: 1
