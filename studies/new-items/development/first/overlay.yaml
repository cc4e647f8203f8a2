format: matrix-item/2
description: >-
  The third cell of a row is the first two laid over each other.
source: Written by a language model that had not seen the rules that ravenspec knows.
tags: {kind: classic}
shapes:
  hoop: {shape: circle, size: 0.55}
  box: {shape: square, size: 0.8}
  upright: {shape: plus, size: 0.8}
  slanted: {shape: saltire, size: 0.8}
matrix:
  - - [hoop]
    - [upright]
    - [hoop, upright]
  - - [box, dot]
    - [slanted, dot]
    - [box, dot, slanted]
  - - [box, hoop]
    - [hoop, slanted]
    - "?"
options:
  - [box, hoop, slanted, upright]
  - [box, hoop]
  - [box, hoop, slanted]
  - [box, hoop, upright]
  - [hoop, slanted]
  - [box, upright]
  - [box, hoop, slanted, dot]
  - [box, slanted]
answer: 3
