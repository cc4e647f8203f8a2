# yaml-language-server: $schema=../../../schemas/matrix-item.schema.json
format: matrix-item/1
description: Each row and column has the same three sizes.
source: ravenspec
structure: D4
defaults: {shape: ellipse, shading: light}
matrix:
  - [{size: large}, {size: medium}, {size: small}]
  - [{size: small}, {size: large}, {size: medium}]
  - [{size: medium}, {size: small}, "?"]
options:
  - {size: large, orientation: 90}
  - {size: large, shading: white}
  - {size: large, shading: white, orientation: 90}
  - {size: large}
  - {size: small}
  - {size: small, orientation: 90}
  - {size: small, shading: white}
  - {size: small, shading: white, orientation: 90}
answer: 4
