format: matrix-item/2
description: >-
  At each step along a row, the top sheet of the pile goes to the bottom.
source: Written by a language model that had not seen the rules that ravenspec knows.
tags: {kind: unusual}
matrix:
  - - [{shape: circle, at: [0.38, 0.4], colour: red, size: 0.5, layer: 1}, {shape: circle, at: [0.62, 0.4], colour: sky, size: 0.5, layer: 2}, {shape: circle, at: [0.5, 0.62], colour: yellow, size: 0.5, layer: 3}]
    - [{shape: circle, at: [0.38, 0.4], colour: red, size: 0.5, layer: 2}, {shape: circle, at: [0.62, 0.4], colour: sky, size: 0.5, layer: 3}, {shape: circle, at: [0.5, 0.62], colour: yellow, size: 0.5, layer: 1}]
    - [{shape: circle, at: [0.38, 0.4], colour: red, size: 0.5, layer: 3}, {shape: circle, at: [0.62, 0.4], colour: sky, size: 0.5, layer: 1}, {shape: circle, at: [0.5, 0.62], colour: yellow, size: 0.5, layer: 2}]
  - - [{shape: square, at: [0.38, 0.4], colour: red, size: 0.5, layer: 2}, {shape: square, at: [0.62, 0.4], colour: sky, size: 0.5, layer: 1}, {shape: square, at: [0.5, 0.62], colour: yellow, size: 0.5, layer: 3}]
    - [{shape: square, at: [0.38, 0.4], colour: red, size: 0.5, layer: 3}, {shape: square, at: [0.62, 0.4], colour: sky, size: 0.5, layer: 2}, {shape: square, at: [0.5, 0.62], colour: yellow, size: 0.5, layer: 1}]
    - [{shape: square, at: [0.38, 0.4], colour: red, size: 0.5, layer: 1}, {shape: square, at: [0.62, 0.4], colour: sky, size: 0.5, layer: 3}, {shape: square, at: [0.5, 0.62], colour: yellow, size: 0.5, layer: 2}]
  - - [{shape: hexagon, at: [0.38, 0.4], colour: red, size: 0.5, layer: 3}, {shape: hexagon, at: [0.62, 0.4], colour: sky, size: 0.5, layer: 1}, {shape: hexagon, at: [0.5, 0.62], colour: yellow, size: 0.5, layer: 2}]
    - [{shape: hexagon, at: [0.38, 0.4], colour: red, size: 0.5, layer: 1}, {shape: hexagon, at: [0.62, 0.4], colour: sky, size: 0.5, layer: 2}, {shape: hexagon, at: [0.5, 0.62], colour: yellow, size: 0.5, layer: 3}]
    - "?"
options:
  - [{shape: hexagon, at: [0.38, 0.4], colour: red, size: 0.5, layer: 1}, {shape: hexagon, at: [0.62, 0.4], colour: sky, size: 0.5, layer: 2}, {shape: hexagon, at: [0.5, 0.62], colour: yellow, size: 0.5, layer: 3}]
  - [{shape: hexagon, at: [0.38, 0.4], colour: red, size: 0.5, layer: 3}, {shape: hexagon, at: [0.62, 0.4], colour: sky, size: 0.5, layer: 1}, {shape: hexagon, at: [0.5, 0.62], colour: yellow, size: 0.5, layer: 2}]
  - [{shape: hexagon, at: [0.38, 0.4], colour: red, size: 0.5, layer: 1}, {shape: hexagon, at: [0.62, 0.4], colour: sky, size: 0.5, layer: 3}, {shape: hexagon, at: [0.5, 0.62], colour: yellow, size: 0.5, layer: 2}]
  - [{shape: hexagon, at: [0.38, 0.4], colour: red, size: 0.5, layer: 2}, {shape: hexagon, at: [0.62, 0.4], colour: sky, size: 0.5, layer: 3}, {shape: hexagon, at: [0.5, 0.62], colour: yellow, size: 0.5, layer: 1}]
  - [{shape: hexagon, at: [0.38, 0.4], colour: red, size: 0.5, layer: 3}, {shape: hexagon, at: [0.62, 0.4], colour: sky, size: 0.5, layer: 2}, {shape: hexagon, at: [0.5, 0.62], colour: yellow, size: 0.5, layer: 1}]
  - [{shape: hexagon, at: [0.38, 0.4], colour: red, size: 0.5, layer: 2}, {shape: hexagon, at: [0.62, 0.4], colour: sky, size: 0.5, layer: 1}, {shape: hexagon, at: [0.5, 0.62], colour: yellow, size: 0.5, layer: 3}]
answer: 4
