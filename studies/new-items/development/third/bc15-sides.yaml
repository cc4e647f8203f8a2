format: matrix-item/2
description: The polygon gains a side along rows, and textures are distributed.
tags: {kind: classic}
matrix:
- - - {shape: equilateral, size: 0.75, texture: rising}
  - - {shape: square, size: 0.75, texture: plain}
  - - {shape: pentagon, size: 0.75, texture: dotted}
- - - {shape: square, size: 0.75, texture: dotted}
  - - {shape: pentagon, size: 0.75, texture: rising}
  - - {shape: hexagon, size: 0.75, texture: plain}
- - - {shape: equilateral, size: 0.75, texture: plain}
  - - {shape: square, size: 0.75, texture: dotted}
  - '?'
options:
- - {shape: square, size: 0.75, texture: dotted}
- - {shape: square, size: 0.75, texture: rising}
- - {shape: hexagon, size: 0.75, texture: dotted}
- - {shape: equilateral, size: 0.75, texture: rising}
- - {shape: pentagon, size: 0.75, texture: rising}
- - {shape: pentagon, size: 0.75, texture: dotted}
- - {shape: equilateral, size: 0.75, texture: dotted}
- - {shape: hexagon, size: 0.75, texture: rising}
answer: 5
