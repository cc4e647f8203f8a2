format: matrix-item/2
description: The flag turns a quarter clockwise along rows and colours are distributed in threes.
tags: {kind: classic}
matrix:
- - {shape: flag, size: 0.62, orientation: 0, colour: red}
  - {shape: flag, size: 0.62, orientation: 90, colour: sky}
  - {shape: flag, size: 0.62, orientation: 180, colour: yellow}
- - {shape: flag, size: 0.62, orientation: 180, colour: yellow}
  - {shape: flag, size: 0.62, orientation: 270, colour: red}
  - {shape: flag, size: 0.62, orientation: 0, colour: sky}
- - {shape: flag, size: 0.62, orientation: 90, colour: sky}
  - {shape: flag, size: 0.62, orientation: 180, colour: yellow}
  - '?'
options:
- {shape: flag, size: 0.62, orientation: 90, colour: red}
- {shape: flag, size: 0.62, orientation: 0, colour: red}
- {shape: flag, size: 0.62, orientation: 180, colour: sky}
- {shape: flag, size: 0.62, orientation: 90, colour: sky}
- {shape: flag, size: 0.62, orientation: 180, colour: red}
- {shape: flag, size: 0.62, orientation: 270, colour: red}
- {shape: flag, size: 0.62, orientation: 0, colour: sky}
- {shape: flag, size: 0.62, orientation: 270, colour: sky}
answer: 6
