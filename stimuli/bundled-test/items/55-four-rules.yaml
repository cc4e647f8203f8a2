format: matrix-item/2
description: Along each row the ring gains a bead, the beads take each of three shapes, the
  arrow turns a quarter anticlockwise, and it keeps its colour.
tags: {level: hard, form: "3x3", rule: four rules, elements: rings}
components:
  beads: {ring: 8, shading: grey}
  centre: {shape: arrow, size: 0.34}
rules:
  - {component: beads, attribute: number, rule: progression, along: row}
  - {component: beads, attribute: shape, rule: distribution-of-three, along: row}
  - {component: centre, attribute: orientation, rule: progression, along: row}
  - {component: centre, attribute: colour, rule: constant, along: row}
matrix:
  - - {beads: {shape: circle, number: 2}, centre: {orientation: 0, colour: red}}
    - {beads: {shape: star, number: 3}, centre: {orientation: 270, colour: red}}
    - {beads: {shape: square, number: 4}, centre: {orientation: 180, colour: red}}
  - - {beads: {shape: star, number: 5}, centre: {orientation: 90, colour: green}}
    - {beads: {shape: square, number: 6}, centre: {orientation: 0, colour: green}}
    - {beads: {shape: circle, number: 7}, centre: {orientation: 270, colour: green}}
  - - {beads: {shape: square, number: 4}, centre: {orientation: 270, colour: blue}}
    - {beads: {shape: circle, number: 5}, centre: {orientation: 180, colour: blue}}
    - "?"
options:
  - {beads: {shape: circle, number: 5}, centre: {orientation: 90, colour: blue}}
  - {beads: {shape: star, number: 6}, centre: {orientation: 270, colour: green}}
  - {beads: {shape: star, number: 5}, centre: {orientation: 270, colour: green}}
  - {beads: {shape: circle, number: 5}, centre: {orientation: 270, colour: green}}
  - {beads: {shape: circle, number: 6}, centre: {orientation: 270, colour: green}}
  - {beads: {shape: star, number: 5}, centre: {orientation: 90, colour: blue}}
  - {beads: {shape: star, number: 6}, centre: {orientation: 90, colour: blue}}
  - {beads: {shape: circle, number: 6}, centre: {orientation: 90, colour: blue}}
answer: 7
