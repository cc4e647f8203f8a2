# yaml-language-server: $schema=../../../schemas/matrix-item.schema.json
format: matrix-item/1
description: One copy is added along each row.
source: ravenspec
structure: E2
defaults: {shape: circle}
matrix:
  - [{number: 1}, {number: 2}, {number: 3}]
  - [{number: 1}, {number: 2}, {number: 3}]
  - [{number: 1}, {number: 2}, "?"]
options:
  - {number: 3, shape: triangle}
  - {number: 3, shading: dark}
  - {number: 3, shading: dark, shape: triangle}
  - {number: 4}
  - {number: 4, shape: triangle}
  - {number: 4, shading: dark}
  - {number: 3}
  - {number: 4, shading: dark, shape: triangle}
answer: 7
