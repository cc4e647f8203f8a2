format: matrix-item/2
description: The bottom cell of each column has only the figures that are in both cells above
  it.
tags: {level: hard, form: "3x3", rule: and, elements: free positions}
shapes:
  sun: {shape: star-8, size: 0.3, at: [0.78, 0.22], colour: yellow}
  moon: {shape: crescent, size: 0.26, at: [0.22, 0.2], colour: sky}
  home: {shape: house, size: 0.4, at: [0.3, 0.7], colour: red}
  tree: {shape: triangle, size: 0.45, at: [0.75, 0.68], colour: green}
  ground: {ends: [[0.05, 0.92], [0.95, 0.92]]}
rules:
  - {attribute: figure, rule: and, along: column}
matrix:
  - [[sun, home, tree, ground], [moon, home, tree], [sun, moon, tree, ground]]
  - [[moon, home, ground], [sun, moon, tree], [moon, home, tree, ground]]
  - [[home, ground], [moon, tree], "?"]
options:
  - [sun, moon, home, ground]
  - [moon, tree, ground]
  - [moon, home, ground]
  - [sun, moon, home, tree, ground]
  - [sun, moon, ground]
  - [moon, home, tree, ground]
  - [sun, moon, tree, ground]
  - [moon, ground]
answer: 2
