format: matrix-item/2
description: The star moves one place clockwise at each step, and the square three places.
tags: {level: hard, form: series, rule: movement, elements: rings}
backdrop: {shape: circle, size: 0.64, line: dotted}
components:
  slow: {shape: star, ring: 8, size: 1, colour: yellow}
  quick: {shape: square, ring: 8, size: 0.6, shading: black}
rules:
  - {component: slow, attribute: layout, rule: movement}
  - {component: quick, attribute: layout, rule: movement}
series:
  - {slow: {positions: [1]}, quick: {positions: [2]}}
  - {slow: {positions: [2]}, quick: {positions: [5]}}
  - {slow: {positions: [3]}, quick: {positions: [8]}}
  - {slow: {positions: [4]}, quick: {positions: [3]}}
  - {slow: {positions: [5]}, quick: {positions: [6]}}
  - "?"
options:
  - {slow: {positions: [5]}, quick: {positions: [1]}}
  - {slow: {positions: [7]}, quick: {positions: [1]}}
  - {slow: {positions: [5]}, quick: {positions: [2]}}
  - {slow: {positions: [6]}, quick: {positions: [1]}}
  - {slow: {positions: [6]}, quick: {positions: [8]}}
  - {slow: {positions: [7]}, quick: {positions: [8]}}
  - {slow: {positions: [7]}, quick: {positions: [2]}}
  - {slow: {positions: [5]}, quick: {positions: [8]}}
  - {slow: {positions: [6]}, quick: {positions: [2]}}
answer: 4
