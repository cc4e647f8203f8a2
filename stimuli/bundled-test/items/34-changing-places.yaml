format: matrix-item/2
description: The two figures keep their shapes and exchange their colours.
tags: {level: medium, form: analogy, rule: constant, elements: colour}
components:
  left: {at: left, size: 0.4}
  right: {at: right, size: 0.4}
rules:
  - {component: left, attribute: shape, rule: constant, along: row}
  - {component: right, attribute: shape, rule: constant, along: row}
  - {component: left, attribute: colour, rule: constant, along: column}
  - {component: right, attribute: colour, rule: constant, along: column}
analogy:
  - {left: {shape: square, colour: yellow}, right: {shape: circle, colour: blue}}
  - {left: {shape: square, colour: blue}, right: {shape: circle, colour: yellow}}
  - {left: {shape: heart, colour: yellow}, right: {shape: star, colour: blue}}
  - "?"
options:
  - {left: {shape: heart, colour: blue}, right: {shape: star, colour: yellow}}
  - {left: {shape: star, colour: blue}, right: {shape: heart, colour: yellow}}
  - {left: {shape: heart, colour: yellow}, right: {shape: star, colour: blue}}
  - {left: {shape: star, colour: yellow}, right: {shape: heart, colour: blue}}
  - {left: {shape: star, colour: blue}, right: {shape: heart, colour: blue}}
  - {left: {shape: heart, colour: blue}, right: {shape: star, colour: blue}}
  - {left: {shape: star, colour: yellow}, right: {shape: heart, colour: yellow}}
  - {left: {shape: heart, colour: yellow}, right: {shape: star, colour: yellow}}
answer: 1
