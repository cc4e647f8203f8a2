# yaml-language-server: $schema=../../../schemas/matrix-item.schema.json
format: matrix-item/1
description: Each row and column has the same three orientations.
source: ravenspec
structure: C3
defaults: {shape: trapezoid, shading: grey}
matrix:
  - [{orientation: 0}, {orientation: 45}, {orientation: 90}]
  - [{orientation: 45}, {orientation: 90}, {orientation: 0}]
  - [{orientation: 90}, {orientation: 0}, "?"]
options:
  - {orientation: 45, shape: kite}
  - {orientation: 45, shading: white}
  - {orientation: 45}
  - {orientation: 45, shading: white, shape: kite}
  - {orientation: 0}
  - {orientation: 0, shape: kite}
  - {orientation: 0, shading: white}
  - {orientation: 0, shading: white, shape: kite}
answer: 3
