format: matrix-item/2
description: >-
  Dominoes that follow each other in a row match where they touch, and the last ends as the first began.
source: Written by a language model that had not seen the rules that ravenspec knows.
tags: {kind: unusual}
components:
  west: {at: [0.28, 0.5], size: 0.28, shading: black}
  east: {at: [0.72, 0.5], size: 0.28, shading: black}
backdrop: {path: 'M0,0 H2 V1 H0 V0 M1,0 V1', size: 0.88}
matrix:
  - - {west: star, east: circle}
    - {west: circle, east: cross}
    - {west: cross, east: star}
  - - {west: heart, east: square}
    - {west: square, east: star}
    - {west: star, east: heart}
  - - {west: cross, east: house}
    - {west: house, east: circle}
    - "?"
options:
  - {west: circle, east: house}
  - {west: house, east: cross}
  - {west: circle, east: star}
  - {west: house, east: circle}
  - {west: star, east: cross}
  - {west: circle, east: cross}
  - {west: cross, east: circle}
  - {west: circle, east: heart}
answer: 6
