format: matrix-item/2
description: The black bead moves two places clockwise at each step, and each row keeps its
  centre.
tags: {level: medium, form: "3x3", rule: movement, elements: rings}
backdrop: {shape: circle, ring: 8, number: 8, size: 0.6}
components:
  centre: {size: 0.3, colour: orange}
  bead: {shape: circle, ring: 8, size: 0.6, shading: black, layer: 1}
rules:
  - {component: centre, attribute: shape, rule: constant, along: row}
  - {component: bead, attribute: layout, rule: movement, along: row}
matrix:
  - - {centre: star, bead: {positions: [1]}}
    - {centre: star, bead: {positions: [3]}}
    - {centre: star, bead: {positions: [5]}}
  - - {centre: heart, bead: {positions: [4]}}
    - {centre: heart, bead: {positions: [6]}}
    - {centre: heart, bead: {positions: [8]}}
  - - {centre: cross, bead: {positions: [7]}}
    - {centre: cross, bead: {positions: [1]}}
    - "?"
options:
  - {centre: cross, bead: {positions: [7]}}
  - {centre: cross, bead: {positions: [2]}}
  - {centre: cross, bead: {positions: [3]}}
  - {centre: heart, bead: {positions: [5]}}
  - {centre: heart, bead: {positions: [7]}}
  - {centre: heart, bead: {positions: [3]}}
  - {centre: heart, bead: {positions: [2]}}
  - {centre: cross, bead: {positions: [5]}}
answer: 3
