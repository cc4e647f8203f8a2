# yaml-language-server: $schema=../../../schemas/matrix-item.schema.json
format: matrix-item/1
description: Columns keep their shape and rows their size, while copies are added.
source: ravenspec
structure: A2D1E5
matrix:
  - - {shape: circle, size: 0.85, number: 1}
    - {shape: square, size: 0.85, number: 2}
    - {shape: triangle, size: 0.85, number: 3}
  - - {shape: circle, size: 0.68, number: 2}
    - {shape: square, size: 0.68, number: 3}
    - {shape: triangle, size: 0.68, number: 4}
  - [{shape: circle, size: 0.544, number: 3}, {shape: square, size: 0.544, number: 4}, "?"]
options:
  - {shape: triangle, size: 0.544, number: 6}
  - {shape: triangle, size: 0.85, number: 5}
  - {shape: triangle, size: 0.85, number: 6}
  - {shape: triangle, size: 0.544, number: 5}
  - {shape: square, size: 0.544, number: 5}
  - {shape: square, size: 0.544, number: 6}
  - {shape: square, size: 0.85, number: 5}
  - {shape: square, size: 0.85, number: 6}
answer: 4
