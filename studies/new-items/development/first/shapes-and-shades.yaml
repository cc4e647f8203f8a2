format: matrix-item/2
description: >-
  Each row holds each of three shapes and each of three shades once.
source: Written by a language model that had not seen the rules that ravenspec knows.
tags: {kind: classic}
matrix:
  - - {shape: heart, shading: white}
    - {shape: cross, shading: grey}
    - {shape: house, shading: black}
  - - {shape: cross, shading: black}
    - {shape: house, shading: white}
    - {shape: heart, shading: grey}
  - - {shape: house, shading: grey}
    - {shape: heart, shading: black}
    - "?"
options:
  - {shape: house, shading: white}
  - {shape: heart, shading: white}
  - {shape: house, shading: black}
  - {shape: cross, shading: black}
  - {shape: circle, shading: white}
  - {shape: cross, shading: grey}
  - {shape: cross, shading: white}
  - {shape: heart, shading: grey}
answer: 7
