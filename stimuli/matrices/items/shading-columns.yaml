# yaml-language-server: $schema=../../../schemas/matrix-item.schema.json
format: matrix-item/1
description: The figures darken along each row.
source: ravenspec
structure: B2
defaults: {shape: kite}
matrix:
  - [{shading: pale}, {shading: light}, {shading: grey}]
  - [{shading: pale}, {shading: light}, {shading: grey}]
  - [{shading: pale}, {shading: light}, "?"]
options:
  - {shading: grey, shape: ellipse}
  - {shading: grey, size: medium}
  - {shading: grey, size: medium, shape: ellipse}
  - {shading: grey}
  - {shading: light}
  - {shading: light, shape: ellipse}
  - {shading: light, size: medium}
  - {shading: light, size: medium, shape: ellipse}
answer: 4
