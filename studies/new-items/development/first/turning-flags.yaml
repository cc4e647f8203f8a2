format: matrix-item/2
description: >-
  The flag turns a quarter clockwise along a row, and each row holds each texture once.
source: Written by a language model that had not seen the rules that ravenspec knows.
tags: {kind: classic}
defaults: {shape: flag}
matrix:
  - - {orientation: 0, texture: plain}
    - {orientation: 90, texture: grid}
    - {orientation: 180, texture: dotted}
  - - {orientation: 90, texture: dotted}
    - {orientation: 180, texture: plain}
    - {orientation: 270, texture: grid}
  - - {orientation: 180, texture: grid}
    - {orientation: 270, texture: dotted}
    - "?"
options:
  - {orientation: 0, texture: plain}
  - {orientation: 90, texture: grid}
  - {orientation: 270, texture: grid}
  - {orientation: 0, texture: grid}
  - {orientation: 90, texture: plain}
  - {orientation: 270, texture: plain}
  - {orientation: 0, texture: plain, mirrored: true}
  - {orientation: 0, texture: dotted}
answer: 1
