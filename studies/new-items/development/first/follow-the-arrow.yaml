format: matrix-item/2
description: >-
  The piece in the first cell moves one square in the direction of the arrow.
source: Written by a language model that had not seen the rules that ravenspec knows.
tags: {kind: unusual}
shapes:
  board: {path: 'M0,0 V3 M0,0 H3 M1,0 V3 M0,1 H3 M2,0 V3 M0,2 H3 M3,0 V3 M0,3 H3', size: 0.81, stroke: 0.01}
matrix:
  - - [board, {shape: circle, shading: black, size: 0.18, at: [0.23, 0.5]}]
    - {shape: arrow, size: 0.5, orientation: 90}
    - [board, {shape: circle, shading: black, size: 0.18, at: [0.5, 0.5]}]
  - - [board, {shape: star, shading: black, size: 0.18, at: [0.77, 0.77]}]
    - {shape: arrow, size: 0.5, orientation: 0}
    - [board, {shape: star, shading: black, size: 0.18, at: [0.77, 0.5]}]
  - - [board, {shape: heart, shading: black, size: 0.18, at: [0.5, 0.23]}]
    - {shape: arrow, size: 0.5, orientation: 225}
    - "?"
options:
  - [board, {shape: star, shading: black, size: 0.18, at: [0.23, 0.5]}]
  - [board, {shape: heart, shading: black, size: 0.18, at: [0.5, 0.5]}]
  - [board, {shape: star, shading: black, size: 0.18, at: [0.77, 0.5]}]
  - [board, {shape: heart, shading: black, size: 0.18, at: [0.5, 0.23]}]
  - [board, {shape: heart, shading: black, size: 0.18, at: [0.77, 0.5]}]
  - [board, {shape: heart, shading: black, size: 0.18, at: [0.23, 0.77]}]
  - [board, {shape: heart, shading: black, size: 0.18, at: [0.23, 0.5]}]
  - [board, {shape: heart, shading: black, size: 0.18, at: [0.23, 0.23]}]
answer: 7
