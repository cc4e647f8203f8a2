# yaml-language-server: $schema=../../../schemas/matrix-item.schema.json
format: matrix-item/1
description: Shapes are distributed, and shrink along each row.
source: ravenspec
structure: A4D2
matrix:
  - [{shape: trapezoid, size: large}, {shape: circle, size: medium}, {shape: tee, size: small}]
  - [{shape: tee, size: large}, {shape: trapezoid, size: medium}, {shape: circle, size: small}]
  - [{shape: circle, size: large}, {shape: tee, size: medium}, "?"]
options:
  - {shape: trapezoid, size: small, shading: grey}
  - {shape: trapezoid, size: medium}
  - {shape: trapezoid, size: small}
  - {shape: trapezoid, size: medium, shading: grey}
  - {shape: tee, size: small}
  - {shape: tee, size: small, shading: grey}
  - {shape: tee, size: medium}
  - {shape: tee, size: medium, shading: grey}
answer: 3
