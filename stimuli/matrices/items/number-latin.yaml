# yaml-language-server: $schema=../../../schemas/matrix-item.schema.json
format: matrix-item/1
description: Each row and column has two, three and four copies.
source: ravenspec
structure: E3
defaults: {shape: kite, shading: pale}
matrix:
  - [{number: 2}, {number: 3}, {number: 4}]
  - [{number: 3}, {number: 4}, {number: 2}]
  - [{number: 4}, {number: 2}, "?"]
options:
  - {number: 3, orientation: 90}
  - {number: 3, shading: dark}
  - {number: 3, shading: dark, orientation: 90}
  - {number: 2}
  - {number: 3}
  - {number: 2, orientation: 90}
  - {number: 2, shading: dark}
  - {number: 2, shading: dark, orientation: 90}
answer: 5
