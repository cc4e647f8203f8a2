# yaml-language-server: $schema=../../../schemas/matrix-item.schema.json
format: matrix-item/1
description: The third cell has every outline of the first two.
source: ravenspec
structure: X
matrix:
  - - [&oval {shape: ellipse, aspect: 3}]
    - [*oval, &bar {shape: rectangle, aspect: 0.25}]
    - [*oval, *bar]
  - [[*oval, &peak {shape: triangle, aspect: 1.2}], [*peak], [*oval, *peak]]
  - [[*oval, *peak], [*oval, *bar, *peak], "?"]
options:
  - [*oval, *bar]
  - [*oval, *peak]
  - [*bar, *peak]
  - [&ring {shape: circle, size: small}, *oval, *bar, *peak]
  - [*ring, *oval, *bar]
  - [*ring, *bar, *peak]
  - [*oval, *bar, *peak]
  - [*oval]
answer: 7
