format: matrix-item/2
description: >-
  The number of copies and the number of sides change places.
source: Written by a language model that had not seen the rules that ravenspec knows.
tags: {kind: unusual}
defaults: {grid: 3, size: 0.9, shading: light}
analogy:
  - {shape: pentagon, number: 3}
  - {shape: equilateral, number: 5}
  - {shape: hexagon, number: 4}
  - "?"
options:
  - {shape: hexagon, number: 6}
  - {shape: tetragon, number: 5}
  - {shape: pentagon, number: 6}
  - {shape: equilateral, number: 6}
  - {shape: tetragon, number: 6}
  - {shape: equilateral, number: 5}
  - {shape: equilateral, number: 4}
  - {shape: tetragon, number: 4}
answer: 5
