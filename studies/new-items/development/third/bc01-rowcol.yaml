format: matrix-item/2
description: Shape is constant in rows and texture in columns.
tags: {kind: classic}
matrix:
- - - {shape: heart, size: 0.75, texture: vertical}
  - - {shape: heart, size: 0.75, texture: dotted}
  - - {shape: heart, size: 0.75, texture: grid}
- - - {shape: hexagon, size: 0.75, texture: vertical}
  - - {shape: hexagon, size: 0.75, texture: dotted}
  - - {shape: hexagon, size: 0.75, texture: grid}
- - - {shape: cross, size: 0.75, texture: vertical}
  - - {shape: cross, size: 0.75, texture: dotted}
  - '?'
options:
- - {shape: hexagon, size: 0.75, texture: dotted}
- - {shape: cross, size: 0.75, texture: grid}
- - {shape: cross, size: 0.75, texture: dotted}
- - {shape: hexagon, size: 0.75, texture: grid}
- - {shape: heart, size: 0.75, texture: dotted}
- - {shape: heart, size: 0.75, texture: grid}
answer: 2
