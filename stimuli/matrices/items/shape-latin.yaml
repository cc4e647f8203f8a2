# yaml-language-server: $schema=../../../schemas/matrix-item.schema.json
format: matrix-item/1
description: Each row and column has the same three shapes.
source: ravenspec
structure: A3
matrix:
  - [{shape: circle}, {shape: triangle}, {shape: rectangle}]
  - [{shape: triangle}, {shape: rectangle}, {shape: circle}]
  - [{shape: rectangle}, {shape: circle}, "?"]
options:
  - {shape: triangle}
  - {shape: triangle, size: medium}
  - {shape: triangle, shading: grey}
  - {shape: triangle, shading: grey, size: medium}
  - {shape: circle}
  - {shape: circle, size: medium}
  - {shape: circle, shading: grey}
  - {shape: circle, shading: grey, size: medium}
answer: 1
