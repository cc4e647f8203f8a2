format: matrix-item/2
description: The sail takes each colour once in a row, and the dot moves round the ring.
tags: {level: medium}
shapes:
  sail: M0,0 Q5,3 6,8 H0 Z
components:
  boat: {shape: sail, size: 0.35}
  buoy: {shape: dot, ring: 4}
backdrop: {shape: square, size: 0.9, line: dashed}
matrix:
  - [{boat: {colour: red}, buoy: {positions: [1]}}, {boat: {colour: blue}, buoy: {positions: [2]}}, {boat: {colour: yellow}, buoy: {positions: [3]}}]
  - [{boat: {colour: blue}, buoy: {positions: [2]}}, {boat: {colour: yellow}, buoy: {positions: [3]}}, {boat: {colour: red}, buoy: {positions: [4]}}]
  - [{boat: {colour: yellow}, buoy: {positions: [3]}}, {boat: {colour: red}, buoy: {positions: [4]}}, "?"]
options:
  - {boat: {colour: blue}, buoy: {positions: [3]}}
  - {boat: {colour: blue}, buoy: {positions: [1]}}
  - {boat: {colour: red}, buoy: {positions: [1]}}
  - {boat: {colour: red}, buoy: {positions: [3]}}
  - {text: none of these}
answer: 2
