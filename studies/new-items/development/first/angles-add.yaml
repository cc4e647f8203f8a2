format: matrix-item/2
description: >-
  Measured clockwise from twelve, the angle of the third hand is the sum of those of the first two.
source: Written by a language model that had not seen the rules that ravenspec knows.
tags: {kind: unusual}
defaults: {shape: ray, size: 0.66, stroke: 0.035}
backdrop: [{shape: circle, size: 0.9}, {shape: circle, ring: 12, radius: 0.39, room: 1, size: 0.03, number: 12, shading: black}]
matrix:
  - - {orientation: 30}
    - {orientation: 90}
    - {orientation: 120}
  - - {orientation: 150}
    - {orientation: 60}
    - {orientation: 210}
  - - {orientation: 120}
    - {orientation: 180}
    - "?"
options:
  - {orientation: 60}
  - {orientation: 300}
  - {orientation: 270}
  - {orientation: 240}
  - {orientation: 120}
  - {orientation: 210}
  - {orientation: 330}
  - {orientation: 180}
answer: 2
