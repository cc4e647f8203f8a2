format: matrix-item/2
description: Shape and texture are each distributed in threes.
tags: {kind: classic}
matrix:
- - {shape: hexagon, size: 0.72, texture: grid, line: solid}
  - {shape: house, size: 0.72, texture: rising, line: solid}
  - {shape: circle, size: 0.72, texture: dotted, line: solid}
- - {shape: house, size: 0.72, texture: dotted, line: solid}
  - {shape: circle, size: 0.72, texture: grid, line: solid}
  - {shape: hexagon, size: 0.72, texture: rising, line: solid}
- - {shape: circle, size: 0.72, texture: rising, line: solid}
  - {shape: hexagon, size: 0.72, texture: dotted, line: solid}
  - '?'
options:
- {shape: hexagon, size: 0.72, texture: dotted, line: solid}
- {shape: house, size: 0.72, texture: dotted, line: solid}
- {shape: circle, size: 0.72, texture: dotted, line: solid}
- {shape: hexagon, size: 0.72, texture: grid, line: solid}
- {shape: circle, size: 0.72, texture: grid, line: solid}
- {shape: house, size: 0.72, texture: grid, line: solid}
answer: 6
