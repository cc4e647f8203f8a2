# yaml-language-server: $schema=../../../schemas/matrix-item.schema.json
format: matrix-item/1
description: The second figure of each row is the first, darkened.
source: ravenspec
matrix:
  - [{shape: kite}, {shape: kite, shading: dark}]
  - [{shape: tee}, "?"]
options:
  - {shape: tee}
  - {shape: kite, shading: dark}
  - {shape: tee, shading: dark}
  - {shape: kite}
  - {shape: circle, shading: dark}
  - {shape: circle}
answer: 3
