# yaml-language-server: $schema=../../../schemas/matrix-item.schema.json
format: matrix-item/1
description: The figure turns by 45 degrees along rows and columns.
source: ravenspec
structure: C5
defaults: {shape: tee, shading: pale}
matrix:
  - [{orientation: 0}, {orientation: 45}, {orientation: 90}]
  - [{orientation: 45}, {orientation: 90}, {orientation: 135}]
  - [{orientation: 90}, {orientation: 135}, "?"]
options:
  - {orientation: 180, size: medium}
  - {orientation: 180, shading: dark}
  - {orientation: 180, shading: dark, size: medium}
  - {orientation: 135}
  - {orientation: 135, size: medium}
  - {orientation: 135, shading: dark}
  - {orientation: 135, shading: dark, size: medium}
  - {orientation: 180}
answer: 8
