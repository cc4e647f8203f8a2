format: matrix-item/2
description: Each row has each of three shapes, three textures and three colours once.
tags: {level: hard, form: "3x3", rule: distribution of three, elements: textures}
defaults: {size: 0.8}
rules:
  - {attribute: shape, rule: distribution-of-three, along: row}
  - {attribute: texture, rule: distribution-of-three, along: row}
  - {attribute: colour, rule: distribution-of-three, along: row}
matrix:
  - - {shape: hexagon, texture: vertical, colour: sky}
    - {shape: cross, texture: crosshatch, colour: pink}
    - {shape: heart, texture: dotted, colour: yellow}
  - - {shape: heart, texture: crosshatch, colour: yellow}
    - {shape: hexagon, texture: dotted, colour: sky}
    - {shape: cross, texture: vertical, colour: pink}
  - - {shape: cross, texture: dotted, colour: pink}
    - {shape: heart, texture: vertical, colour: yellow}
    - "?"
options:
  - {shape: hexagon, texture: vertical, colour: sky}
  - {shape: heart, texture: crosshatch, colour: sky}
  - {shape: hexagon, texture: crosshatch, colour: sky}
  - {shape: hexagon, texture: vertical, colour: pink}
  - {shape: heart, texture: vertical, colour: pink}
  - {shape: heart, texture: vertical, colour: sky}
  - {shape: hexagon, texture: crosshatch, colour: pink}
  - {shape: heart, texture: crosshatch, colour: pink}
answer: 3
