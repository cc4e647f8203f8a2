format: matrix-item/2
description: >-
  The third dot of a row lies halfway between the first two.
source: Written by a language model that had not seen the rules that ravenspec knows.
tags: {kind: unusual}
backdrop: {path: 'M0,0 V5 M0,0 H5 M1,0 V5 M0,1 H5 M2,0 V5 M0,2 H5 M3,0 V5 M0,3 H5 M4,0 V5 M0,4 H5 M5,0 V5 M0,5 H5', size: 0.9, stroke: 0.008}
matrix:
  - - {shape: dot, at: [0.86, 0.14]}
    - {shape: dot, at: [0.86, 0.86]}
    - {shape: dot, at: [0.86, 0.5]}
  - - {shape: dot, at: [0.14, 0.86]}
    - {shape: dot, at: [0.86, 0.5]}
    - {shape: dot, at: [0.5, 0.68]}
  - - {shape: dot, at: [0.14, 0.68]}
    - {shape: dot, at: [0.5, 0.32]}
    - "?"
options:
  - {shape: dot, at: [0.32, 0.32]}
  - {shape: dot, at: [0.68, 0.14]}
  - {shape: dot, at: [0.5, 0.5]}
  - {shape: dot, at: [0.32, 0.68]}
  - {shape: dot, at: [0.68, 0.5]}
  - {shape: dot, at: [0.14, 0.32]}
  - {shape: dot, at: [0.32, 0.5]}
  - {shape: dot, at: [0.5, 0.86]}
answer: 7
