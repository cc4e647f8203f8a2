format: matrix-item/2
description: >-
  The figure grows along a row, each row keeps its texture, and each row holds each shape once.
source: Written by a language model that had not seen the rules that ravenspec knows.
tags: {kind: classic}
matrix:
  - - {shape: square, size: small, texture: vertical}
    - {shape: circle, size: medium, texture: vertical}
    - {shape: pentagon, size: large, texture: vertical}
  - - {shape: pentagon, size: small, texture: horizontal}
    - {shape: square, size: medium, texture: horizontal}
    - {shape: circle, size: large, texture: horizontal}
  - - {shape: circle, size: small, texture: grid}
    - {shape: pentagon, size: medium, texture: grid}
    - "?"
options:
  - {shape: circle, size: medium, texture: grid}
  - {shape: square, size: medium, texture: grid}
  - {shape: square, size: large, texture: vertical}
  - {shape: pentagon, size: large, texture: grid}
  - {shape: square, size: large, texture: grid}
  - {shape: square, size: large, texture: horizontal}
  - {shape: circle, size: large, texture: grid}
  - {shape: circle, size: large, texture: horizontal}
answer: 5
