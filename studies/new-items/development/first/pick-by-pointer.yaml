format: matrix-item/2
description: >-
  The pointer says which of the four shapes of the first cell is shown in the third.
source: Written by a language model that had not seen the rules that ravenspec knows.
tags: {kind: unusual}
matrix:
  - - [{shape: star, at: [0.5, 0.2], size: 0.26, shading: grey}, {shape: heart, at: [0.8, 0.5], size: 0.26, shading: grey}, {shape: square, at: [0.5, 0.8], size: 0.26, shading: grey}, {shape: circle, at: [0.2, 0.5], size: 0.26, shading: grey}]
    - {shape: pointer, size: 0.6, orientation: 90}
    - {shape: heart, shading: grey, size: 0.6}
  - - [{shape: cross, at: [0.5, 0.2], size: 0.26, shading: grey}, {shape: circle, at: [0.8, 0.5], size: 0.26, shading: grey}, {shape: house, at: [0.5, 0.8], size: 0.26, shading: grey}, {shape: star, at: [0.2, 0.5], size: 0.26, shading: grey}]
    - {shape: pointer, size: 0.6, orientation: 180}
    - {shape: house, shading: grey, size: 0.6}
  - - [{shape: square, at: [0.5, 0.2], size: 0.26, shading: grey}, {shape: star, at: [0.8, 0.5], size: 0.26, shading: grey}, {shape: heart, at: [0.5, 0.8], size: 0.26, shading: grey}, {shape: cross, at: [0.2, 0.5], size: 0.26, shading: grey}]
    - {shape: pointer, size: 0.6, orientation: 270}
    - "?"
options:
  - {shape: star, shading: grey, size: 0.6}
  - {shape: cross, shading: grey, size: 0.6}
  - {shape: circle, shading: grey, size: 0.6}
  - {shape: square, shading: grey, size: 0.6}
  - {shape: house, shading: grey, size: 0.6}
  - {shape: heart, shading: grey, size: 0.6}
answer: 2
