# yaml-language-server: $schema=../../../schemas/matrix-item.schema.json
format: matrix-item/1
description: The figure shrinks outward from the top left.
source: ravenspec
structure: D5
defaults: {shape: square}
matrix:
  - [{size: large}, {size: medium}, {size: small}]
  - [{size: medium}, {size: small}, {size: tiny}]
  - [{size: small}, {size: tiny}, "?"]
options:
  - {size: minute}
  - {size: minute, shape: triangle}
  - {size: minute, shading: dark}
  - {size: minute, shading: dark, shape: triangle}
  - {size: small}
  - {size: small, shape: triangle}
  - {size: small, shading: dark}
  - {size: small, shading: dark, shape: triangle}
answer: 1
