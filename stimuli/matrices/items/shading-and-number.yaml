# yaml-language-server: $schema=../../../schemas/matrix-item.schema.json
format: matrix-item/1
description: Rows keep their fill, and the numbers are distributed.
source: ravenspec
structure: B1E4
defaults: {shape: square}
matrix:
  - [{shading: dark, number: 1}, {shading: dark, number: 2}, {shading: dark, number: 3}]
  - [{shading: white, number: 3}, {shading: white, number: 1}, {shading: white, number: 2}]
  - [{shading: light, number: 2}, {shading: light, number: 3}, "?"]
options:
  - {shading: light, number: 1, shape: circle}
  - {shading: light, number: 3}
  - {shading: light, number: 3, shape: circle}
  - {shading: white, number: 1}
  - {shading: white, number: 1, shape: circle}
  - {shading: light, number: 1}
  - {shading: white, number: 3}
  - {shading: white, number: 3, shape: circle}
answer: 6
