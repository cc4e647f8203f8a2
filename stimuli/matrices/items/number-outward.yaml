# yaml-language-server: $schema=../../../schemas/matrix-item.schema.json
format: matrix-item/1
description: One copy is added along rows and columns.
source: ravenspec
structure: E5
defaults: {shape: triangle, shading: dark}
matrix:
  - [{number: 1}, {number: 2}, {number: 3}]
  - [{number: 2}, {number: 3}, {number: 4}]
  - [{number: 3}, {number: 4}, "?"]
options:
  - {number: 5, shape: square}
  - {number: 5}
  - {number: 5, shading: white}
  - {number: 5, shading: white, shape: square}
  - {number: 4}
  - {number: 4, shape: square}
  - {number: 4, shading: white}
  - {number: 4, shading: white, shape: square}
answer: 2
