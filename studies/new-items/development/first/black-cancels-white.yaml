format: matrix-item/2
description: >-
  The first two cells of a row are pooled, and each black disc cancels a white one.
source: Written by a language model that had not seen the rules that ravenspec knows.
tags: {kind: unusual}
defaults: {shape: circle, grid: 3, size: 0.7}
matrix:
  - - {shading: black, number: 5}
    - {shading: white, number: 2}
    - {shading: black, number: 3}
  - - {shading: white, number: 1}
    - {shading: white, number: 3}
    - {shading: white, number: 4}
  - - {shading: black, number: 2}
    - {shading: white, number: 5}
    - "?"
options:
  - {shading: white, number: 7}
  - {shading: black, number: 4}
  - {shading: black, number: 3}
  - {shading: white, number: 4}
  - {shading: black, number: 7}
  - {shading: black, number: 2}
  - {shading: white, number: 2}
  - {shading: white, number: 3}
answer: 8
