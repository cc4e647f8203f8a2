format: matrix-item/2
description: >-
  Each row keeps its shape, and its third colour is what mixing the first two paints gives.
source: Written by a language model that had not seen the rules that ravenspec knows.
tags: {kind: unusual}
matrix:
  - - {shape: drop, colour: '#e01010'}
    - {shape: drop, colour: '#ffe600'}
    - {shape: drop, colour: '#ff8c00'}
  - - {shape: heart, colour: '#ffffff'}
    - {shape: heart, colour: '#e01010'}
    - {shape: heart, colour: '#ffb0c0'}
  - - {shape: star, colour: '#1040e0'}
    - {shape: star, colour: '#ffe600'}
    - "?"
options:
  - {shape: star, colour: '#20a040'}
  - {shape: heart, colour: '#20a040'}
  - {shape: heart, colour: '#ff8c00'}
  - {shape: star, colour: '#1040e0'}
  - {shape: star, colour: '#ff8c00'}
  - {shape: star, colour: '#702090'}
answer: 1
