format: matrix-item/2
description: Each row keeps its shape, and each column its colour.
tags: {level: easy, form: "2x2", rule: constant, elements: colour}
rules:
  - {attribute: shape, rule: constant, along: row}
  - {attribute: colour, rule: constant, along: column}
matrix:
  - [{shape: heart, colour: red}, {shape: heart, colour: blue}]
  - [{shape: star, colour: red}, "?"]
options:
  - {shape: star, colour: red}
  - {shape: star, colour: blue}
  - {shape: heart, colour: red}
  - {shape: heart, colour: blue}
answer: 2
