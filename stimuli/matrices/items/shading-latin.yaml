# yaml-language-server: $schema=../../../schemas/matrix-item.schema.json
format: matrix-item/1
description: Each row and column has the same three fills.
source: ravenspec
structure: B4
defaults: {shape: tee}
matrix:
  - [{shading: white}, {shading: dark}, {shading: light}]
  - [{shading: light}, {shading: white}, {shading: dark}]
  - [{shading: dark}, {shading: light}, "?"]
options:
  - {shading: white, size: medium}
  - {shading: white}
  - {shading: white, orientation: 90}
  - {shading: white, orientation: 90, size: medium}
  - {shading: dark}
  - {shading: dark, size: medium}
  - {shading: dark, orientation: 90}
  - {shading: dark, orientation: 90, size: medium}
answer: 2
