format: matrix-item/2
description: >-
  Each row keeps its shape, and its third number is the sum of the first two.
source: Written by a language model that had not seen the rules that ravenspec knows.
tags: {kind: classic}
defaults: {grid: 3, shading: dark, size: 0.7}
matrix:
  - - {shape: circle, number: 1}
    - {shape: circle, number: 3}
    - {shape: circle, number: 4}
  - - {shape: square, number: 4}
    - {shape: square, number: 2}
    - {shape: square, number: 6}
  - - {shape: equilateral, number: 2}
    - {shape: equilateral, number: 5}
    - "?"
options:
  - {shape: equilateral, number: 8}
  - {shape: equilateral, number: 3}
  - {shape: square, number: 6}
  - {shape: equilateral, number: 7}
  - {shape: circle, number: 8}
  - {shape: square, number: 7}
  - {shape: equilateral, number: 6}
  - {shape: circle, number: 7}
answer: 4
