# yaml-language-server: $schema=../../../schemas/matrix-item.schema.json
format: matrix-item/1
description: The third cell has the outlines that the first two share.
source: ravenspec
structure: Y
matrix:
  - - [&oval {shape: ellipse, aspect: 3}, &bar {shape: rectangle, aspect: 0.25}, &peak {shape: triangle, aspect: 1.2}]
    - [&ring {shape: circle, size: small}, *oval, *bar, *peak]
    - [*oval, *bar, *peak]
  - [[*ring, *oval, *peak], [*ring, *oval, *bar], [*ring, *oval]]
  - [[*oval, *peak], [*ring, *oval, *bar], "?"]
options:
  - [*bar]
  - [*oval]
  - [*peak]
  - [*ring]
  - [*oval, *bar]
  - [*oval, *peak]
  - [*ring, *oval]
  - [*oval, *bar, *peak]
answer: 2
