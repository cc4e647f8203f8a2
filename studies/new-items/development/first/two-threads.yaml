format: matrix-item/2
description: >-
  Two series take turns: the polygon gains a side, and the dots lose two.
source: Written by a language model that had not seen the rules that ravenspec knows.
tags: {kind: unusual}
series:
  - {shape: dot, number: 8, grid: 3}
  - {shape: equilateral, shading: white, grid: 1}
  - {shape: dot, number: 6, grid: 3}
  - {shape: tetragon, shading: white, grid: 1}
  - {shape: dot, number: 4, grid: 3}
  - {shape: pentagon, shading: white, grid: 1}
  - {shape: dot, number: 2, grid: 3}
  - "?"
options:
  - {shape: pentagon, shading: white, grid: 1}
  - {shape: tetragon, shading: white, grid: 1}
  - {shape: heptagon, shading: white, grid: 1}
  - {shape: dot, number: 6, grid: 3}
  - {shape: hexagon, shading: white, grid: 1}
  - {shape: dot, number: 1, grid: 3}
answer: 5
