format: matrix-item/2
description: A bead is black in the third cell of a row where it is black in just one of the
  first two.
tags: {level: hard, form: "3x3", rule: xor, elements: rings}
backdrop: {shape: circle, ring: 6, number: 6}
components:
  beads: {shape: circle, ring: 6, shading: black, layer: 1}
rules:
  - {component: beads, attribute: layout, rule: xor, along: row}
matrix:
  - - {beads: {positions: [1, 2, 3]}}
    - {beads: {positions: [3, 4, 5]}}
    - {beads: {positions: [1, 2, 4, 5]}}
  - - {beads: {positions: [2, 4, 6]}}
    - {beads: {positions: [1, 2]}}
    - {beads: {positions: [1, 4, 6]}}
  - - {beads: {positions: [1, 3, 5]}}
    - {beads: {positions: [2, 3, 4]}}
    - "?"
options:
  - {beads: {positions: [1, 2, 5]}}
  - {beads: {positions: [2, 3, 5]}}
  - {beads: {positions: [1, 2, 3, 5]}}
  - {beads: {positions: [2, 3, 4, 5]}}
  - {beads: {positions: [2, 4, 5]}}
  - {beads: {positions: [1, 2, 3, 4, 5]}}
  - {beads: {positions: [1, 2, 4, 5]}}
  - {beads: {positions: [2, 5]}}
answer: 7
