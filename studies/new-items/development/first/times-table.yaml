format: matrix-item/2
description: >-
  The third number of a row is the product of the first two.
source: Written by a language model that had not seen the rules that ravenspec knows.
tags: {kind: unusual}
defaults: {shape: diamond, grid: 4, colour: blue, size: 0.8}
matrix:
  - - {number: 2}
    - {number: 3}
    - {number: 6}
  - - {number: 4}
    - {number: 2}
    - {number: 8}
  - - {number: 3}
    - {number: 4}
    - "?"
options:
  - {number: 12}
  - {number: 7}
  - {number: 9}
  - {number: 10}
  - {number: 16}
  - {number: 14}
  - {number: 8}
  - {number: 11}
answer: 1
