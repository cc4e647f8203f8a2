# yaml-language-server: $schema=../../../schemas/matrix-item.schema.json
format: matrix-item/1
description: The second cell of each row has one copy more.
source: ravenspec
defaults: {shading: light}
matrix:
  - [{shape: circle}, {shape: circle, number: 2}]
  - [{shape: square}, "?"]
options:
  - {shape: square}
  - {shape: square, number: 3}
  - {shape: circle, number: 2}
  - {shape: circle, number: 3}
  - {shape: circle}
  - {shape: square, number: 2}
answer: 6
