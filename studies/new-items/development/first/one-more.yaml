format: matrix-item/2
description: >-
  Each row keeps its shape, each column its colour, and the number grows by one along a row.
source: Written by a language model that had not seen the rules that ravenspec knows.
tags: {kind: classic}
defaults: {grid: 3, size: 0.85}
matrix:
  - - {shape: star, number: 1, colour: red}
    - {shape: star, number: 2, colour: sky}
    - {shape: star, number: 3, colour: yellow}
  - - {shape: drop, number: 3, colour: red}
    - {shape: drop, number: 4, colour: sky}
    - {shape: drop, number: 5, colour: yellow}
  - - {shape: diamond, number: 2, colour: red}
    - {shape: diamond, number: 3, colour: sky}
    - "?"
options:
  - {shape: diamond, number: 3, colour: yellow}
  - {shape: diamond, number: 5, colour: sky}
  - {shape: drop, number: 5, colour: yellow}
  - {shape: diamond, number: 4, colour: sky}
  - {shape: diamond, number: 5, colour: yellow}
  - {shape: drop, number: 4, colour: sky}
  - {shape: drop, number: 4, colour: yellow}
  - {shape: diamond, number: 4, colour: yellow}
answer: 8
