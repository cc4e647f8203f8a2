format: matrix-item/2
description: >-
  The third cell of a row keeps the lines that the first two share.
source: Written by a language model that had not seen the rules that ravenspec knows.
tags: {kind: classic}
shapes:
  roof: {ends: [[0.2, 0.2], [0.8, 0.2]]}
  floor: {ends: [[0.2, 0.8], [0.8, 0.8]]}
  west: {ends: [[0.2, 0.2], [0.2, 0.8]]}
  east: {ends: [[0.8, 0.2], [0.8, 0.8]]}
  down: {ends: [[0.2, 0.2], [0.8, 0.8]]}
  up: {ends: [[0.2, 0.8], [0.8, 0.2]]}
  post: {ends: [[0.5, 0.2], [0.5, 0.8]]}
  rail: {ends: [[0.2, 0.5], [0.8, 0.5]]}
matrix:
  - - [roof, west, down, floor]
    - [roof, west, east, post]
    - [roof, west]
  - - [up, post, rail, east]
    - [up, floor, rail, west]
    - [up, rail]
  - - [roof, floor, down, post, west]
    - [floor, down, post, east, rail]
    - "?"
options:
  - [down, post]
  - [floor, down, post]
  - [floor, up, post]
  - [floor, down]
  - [floor, down, rail]
  - [roof, west, east, rail]
  - [roof, floor, west, east, down, post, rail]
  - [floor, down, post, west]
answer: 2
