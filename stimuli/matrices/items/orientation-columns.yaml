# yaml-language-server: $schema=../../../schemas/matrix-item.schema.json
format: matrix-item/1
description: The figure turns by 45 degrees along each row.
source: ravenspec
structure: C2
defaults: {shape: triangle}
matrix:
  - [{orientation: 0}, {orientation: 45}, {orientation: 90}]
  - [{orientation: 0}, {orientation: 45}, {orientation: 90}]
  - [{orientation: 0}, {orientation: 45}, "?"]
options:
  - {orientation: 90, size: medium}
  - {orientation: 90, shading: dark}
  - {orientation: 90, shading: dark, size: medium}
  - {orientation: 45}
  - {orientation: 90}
  - {orientation: 45, size: medium}
  - {orientation: 45, shading: dark}
  - {orientation: 45, shading: dark, size: medium}
answer: 5
