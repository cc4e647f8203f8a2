format: matrix-item/2
description: Three shapes and three shades each occur once per row.
tags: {kind: classic}
matrix:
- - - {shape: house, size: 0.7, shading: white}
  - - {shape: drop, size: 0.7, shading: grey}
  - - {shape: star, size: 0.7, shading: black}
- - - {shape: drop, size: 0.7, shading: black}
  - - {shape: star, size: 0.7, shading: white}
  - - {shape: house, size: 0.7, shading: grey}
- - - {shape: star, size: 0.7, shading: grey}
  - - {shape: house, size: 0.7, shading: black}
  - '?'
options:
- - {shape: star, size: 0.7, shading: white}
- - {shape: house, size: 0.7, shading: grey}
- - {shape: star, size: 0.7, shading: grey}
- - {shape: house, size: 0.7, shading: white}
- - {shape: drop, size: 0.7, shading: white}
- - {shape: drop, size: 0.7, shading: grey}
answer: 5
