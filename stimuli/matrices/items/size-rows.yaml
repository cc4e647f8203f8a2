# yaml-language-server: $schema=../../../schemas/matrix-item.schema.json
format: matrix-item/1
description: The figure shrinks from row to row.
source: ravenspec
structure: D1
defaults: {shape: rectangle, shading: dark}
matrix:
  - [{size: large}, {size: large}, {size: large}]
  - [{size: medium}, {size: medium}, {size: medium}]
  - [{size: small}, {size: small}, "?"]
options:
  - {size: small, shape: ellipse}
  - {size: small, shading: white}
  - {size: small, shading: white, shape: ellipse}
  - {size: medium}
  - {size: medium, shape: ellipse}
  - {size: small}
  - {size: medium, shading: white}
  - {size: medium, shading: white, shape: ellipse}
answer: 6
