format: matrix-item/2
description: Each row has each of three shapes once, and each of three colours.
tags: {level: medium, form: "3x3", rule: distribution of three, elements: colour}
rules:
  - {attribute: shape, rule: distribution-of-three, along: row}
  - {attribute: colour, rule: distribution-of-three, along: row}
matrix:
  - [{shape: star, colour: red}, {shape: drop, colour: yellow}, {shape: cross, colour: blue}]
  - [{shape: drop, colour: blue}, {shape: cross, colour: red}, {shape: star, colour: yellow}]
  - [{shape: cross, colour: yellow}, {shape: star, colour: blue}, "?"]
options:
  - {shape: cross, colour: red}
  - {shape: cross, colour: yellow}
  - {shape: star, colour: red}
  - {shape: drop, colour: yellow}
  - {shape: star, colour: yellow}
  - {shape: drop, colour: blue}
  - {shape: star, colour: blue}
  - {shape: drop, colour: red}
  - {shape: cross, colour: blue}
answer: 8
