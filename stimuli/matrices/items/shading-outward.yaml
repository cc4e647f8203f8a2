# yaml-language-server: $schema=../../../schemas/matrix-item.schema.json
format: matrix-item/1
description: The figures darken outward from the top left.
source: ravenspec
structure: B5
defaults: {shape: circle}
matrix:
  - [{shading: white}, {shading: pale}, {shading: light}]
  - [{shading: pale}, {shading: light}, {shading: grey}]
  - [{shading: light}, {shading: grey}, "?"]
options:
  - {shading: dark, shape: square}
  - {shading: dark, size: medium}
  - {shading: dark, size: medium, shape: square}
  - {shading: light}
  - {shading: light, shape: square}
  - {shading: light, size: medium}
  - {shading: dark}
  - {shading: light, size: medium, shape: square}
answer: 7
