format: matrix-item/2
description: In each row two discs are striped and one is plain, two centres are red and one is
  blue, and the centres take each of three shapes.
tags: {level: hard, form: "3x3", rule: distribution of two, elements: colour}
components:
  disc: {shape: circle, size: 0.88}
  centre: {size: 0.45}
rules:
  - {component: disc, attribute: texture, rule: distribution-of-two, along: row}
  - {component: centre, attribute: colour, rule: distribution-of-two, along: row}
  - {component: centre, attribute: shape, rule: distribution-of-three, along: row}
matrix:
  - - {disc: {texture: falling}, centre: {shape: square, colour: red}}
    - {disc: {texture: plain}, centre: {shape: drop, colour: red}}
    - {disc: {texture: falling}, centre: {shape: star, colour: blue}}
  - - {disc: {texture: plain}, centre: {shape: drop, colour: red}}
    - {disc: {texture: falling}, centre: {shape: star, colour: blue}}
    - {disc: {texture: falling}, centre: {shape: square, colour: red}}
  - - {disc: {texture: falling}, centre: {shape: star, colour: blue}}
    - {disc: {texture: falling}, centre: {shape: square, colour: red}}
    - "?"
options:
  - {disc: {texture: plain}, centre: {shape: drop, colour: red}}
  - {disc: {texture: plain}, centre: {shape: drop, colour: blue}}
  - {disc: {texture: falling}, centre: {shape: drop, colour: red}}
  - {disc: {texture: falling}, centre: {shape: square, colour: blue}}
  - {disc: {texture: plain}, centre: {shape: square, colour: red}}
  - {disc: {texture: falling}, centre: {shape: square, colour: red}}
  - {disc: {texture: falling}, centre: {shape: drop, colour: blue}}
  - {disc: {texture: plain}, centre: {shape: square, colour: blue}}
answer: 1
