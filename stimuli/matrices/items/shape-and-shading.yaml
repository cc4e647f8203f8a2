# yaml-language-server: $schema=../../../schemas/matrix-item.schema.json
format: matrix-item/1
description: Rows keep their shape, and columns their fill.
source: ravenspec
structure: A1B2
matrix:
  - [{shape: tee, shading: white}, {shape: tee, shading: dark}, {shape: tee, shading: light}]
  - [{shape: kite, shading: white}, {shape: kite, shading: dark}, {shape: kite, shading: light}]
  - [{shape: rectangle, shading: white}, {shape: rectangle, shading: dark}, "?"]
options:
  - {shape: rectangle, shading: light, size: medium}
  - {shape: rectangle, shading: dark}
  - {shape: rectangle, shading: dark, size: medium}
  - {shape: kite, shading: light}
  - {shape: kite, shading: light, size: medium}
  - {shape: kite, shading: dark}
  - {shape: kite, shading: dark, size: medium}
  - {shape: rectangle, shading: light}
answer: 8
