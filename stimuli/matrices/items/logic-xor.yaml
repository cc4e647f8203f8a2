# yaml-language-server: $schema=../../../schemas/matrix-item.schema.json
format: matrix-item/1
description: The third cell has the outlines that just one of the first two has.
source: ravenspec
structure: Z
matrix:
  - - [&oval {shape: ellipse, aspect: 3}, &bar {shape: rectangle, aspect: 0.25}]
    - [*bar, &peak {shape: triangle, aspect: 1.2}]
    - [*oval, *peak]
  - [[&ring {shape: circle, size: small}, *oval], [*ring], [*oval]]
  - [[*ring, *bar], [*ring, *bar, *peak], "?"]
options:
  - [*oval]
  - [*bar, *peak]
  - [*ring, *peak]
  - [*ring, *bar]
  - [*peak]
  - [*oval, *bar, *peak]
  - [*ring, *oval, *bar, *peak]
  - [*bar]
answer: 5
