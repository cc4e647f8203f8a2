format: matrix-item/2
description: >-
  The third figure has the odd shape of the first cell and the odd colour of the second.
source: Written by a language model that had not seen the rules that ravenspec knows.
tags: {kind: unusual}
matrix:
  - - [{shape: circle, colour: white, grid: 2, positions: [1, 3, 4]}, {shape: star, colour: white, grid: 2, positions: [2]}]
    - [{shape: square, colour: sky, grid: 2, positions: [1, 2, 4]}, {shape: square, colour: red, grid: 2, positions: [3]}]
    - {shape: star, colour: red, grid: 1}
  - - [{shape: heart, colour: white, grid: 2, positions: [1, 2, 3]}, {shape: cross, colour: white, grid: 2, positions: [4]}]
    - [{shape: circle, colour: red, grid: 2, positions: [2, 3, 4]}, {shape: circle, colour: yellow, grid: 2, positions: [1]}]
    - {shape: cross, colour: yellow, grid: 1}
  - - [{shape: star, colour: white, grid: 2, positions: [1, 2, 4]}, {shape: house, colour: white, grid: 2, positions: [3]}]
    - [{shape: heart, colour: yellow, grid: 2, positions: [1, 3, 4]}, {shape: heart, colour: green, grid: 2, positions: [2]}]
    - "?"
options:
  - {shape: star, colour: yellow, grid: 1}
  - {shape: heart, colour: yellow, grid: 1}
  - {shape: star, colour: sky, grid: 1}
  - {shape: house, colour: green, grid: 1}
  - {shape: house, colour: sky, grid: 1}
  - {shape: heart, colour: green, grid: 1}
  - {shape: star, colour: green, grid: 1}
  - {shape: house, colour: yellow, grid: 1}
answer: 4
