# yaml-language-server: $schema=../../../schemas/matrix-item.schema.json
format: matrix-item/1
description: Shapes and fills are distributed, and the figures turn along each row.
source: ravenspec
structure: A3B4C2
matrix:
  - - {shape: triangle, shading: white, orientation: 0}
    - {shape: tee, shading: light, orientation: 45}
    - {shape: kite, shading: dark, orientation: 90}
  - - {shape: tee, shading: dark, orientation: 0}
    - {shape: kite, shading: white, orientation: 45}
    - {shape: triangle, shading: light, orientation: 90}
  - - {shape: kite, shading: light, orientation: 0}
    - {shape: triangle, shading: dark, orientation: 45}
    - "?"
options:
  - {shape: tee, shading: white, orientation: 90}
  - {shape: tee, shading: white, orientation: 0}
  - {shape: tee, shading: dark, orientation: 90}
  - {shape: tee, shading: dark, orientation: 0}
  - {shape: kite, shading: white, orientation: 90}
  - {shape: kite, shading: white, orientation: 0}
  - {shape: kite, shading: dark, orientation: 90}
  - {shape: kite, shading: dark, orientation: 0}
answer: 1
