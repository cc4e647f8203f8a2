# yaml-language-server: $schema=../../../schemas/matrix-item.schema.json
format: matrix-item/1
description: Each row repeats one figure.
source: ravenspec
structure: A1
matrix:
  - [{shape: triangle}, {shape: triangle}, {shape: triangle}]
  - [{shape: tee}, {shape: tee}, {shape: tee}]
  - [{shape: ellipse}, {shape: ellipse}, "?"]
options:
  - {shape: ellipse, size: small}
  - {shape: ellipse, shading: dark}
  - {shape: ellipse}
  - {shape: ellipse, shading: dark, size: small}
  - {shape: tee}
  - {shape: tee, size: small}
  - {shape: tee, shading: dark}
  - {shape: tee, shading: dark, size: small}
answer: 3
