format: matrix-item/2
description: The whole picture turns a quarter clockwise.
tags: {level: hard, form: analogy, rule: rotation, elements: free positions}
rules:
  - {attribute: figure, rule: rotation, along: row}
analogy:
  - [{shape: flag, size: 0.28, at: [0.2, 0.2], colour: sky}, {shape: arrow, size: 0.28, at: [0.5, 0.8], shading: black}]
  - [{shape: flag, size: 0.28, at: [0.8, 0.2], orientation: 90, colour: sky}, {shape: arrow, size: 0.28, at: [0.2, 0.5], orientation: 90, shading: black}]
  - [{shape: ell, size: 0.28, at: [0.2, 0.8], colour: sky}, {shape: heart, size: 0.28, at: [0.5, 0.2], shading: black}]
  - "?"
options:
  - [{shape: ell, size: 0.28, at: [0.2, 0.2], orientation: 90, colour: sky}, {shape: heart, size: 0.28, at: [0.5, 0.2], orientation: 90, shading: black}]
  - [{shape: ell, size: 0.28, at: [0.2, 0.2], colour: sky}, {shape: heart, size: 0.28, at: [0.8, 0.5], orientation: 90, shading: black}]
  - [{shape: ell, size: 0.28, at: [0.2, 0.2], colour: sky}, {shape: heart, size: 0.28, at: [0.5, 0.2], orientation: 90, shading: black}]
  - [{shape: ell, size: 0.28, at: [0.2, 0.2], colour: sky}, {shape: heart, size: 0.28, at: [0.8, 0.5], shading: black}]
  - [{shape: ell, size: 0.28, at: [0.2, 0.2], colour: sky}, {shape: heart, size: 0.28, at: [0.5, 0.2], shading: black}]
  - [{shape: ell, size: 0.28, at: [0.2, 0.2], orientation: 90, colour: sky}, {shape: heart, size: 0.28, at: [0.8, 0.5], shading: black}]
  - [{shape: ell, size: 0.28, at: [0.2, 0.2], orientation: 90, colour: sky}, {shape: heart, size: 0.28, at: [0.5, 0.2], shading: black}]
  - [{shape: ell, size: 0.28, at: [0.2, 0.2], orientation: 90, colour: sky}, {shape: heart, size: 0.28, at: [0.8, 0.5], orientation: 90, shading: black}]
answer: 8
