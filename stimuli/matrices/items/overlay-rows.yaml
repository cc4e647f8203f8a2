# yaml-language-server: $schema=../../../schemas/matrix-item.schema.json
format: matrix-item/1
description: Each row repeats one overlay.
source: ravenspec
matrix:
  - - [&oval {shape: ellipse, aspect: 3}, &peak {shape: triangle, aspect: 1.2}]
    - [*oval, *peak]
    - [*oval, *peak]
  - - [&ring {shape: circle, size: small}, &bar {shape: rectangle, aspect: 0.25}]
    - [*ring, *bar]
    - [*ring, *bar]
  - [[*ring, *oval], [*ring, *oval], "?"]
options:
  - [*oval, *peak]
  - [*ring, *bar]
  - [*ring]
  - [*oval]
  - [*ring, *oval, *bar]
  - [*ring, *peak]
  - [*oval, *bar]
  - [*ring, *oval]
answer: 8
