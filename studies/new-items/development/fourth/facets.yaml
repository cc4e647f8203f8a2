format: matrix-item/2
description: Sides increase by one along rows, and colours are distributed in threes.
tags: {kind: classic}
matrix:
- - {shape: square, size: 0.72, line: solid, colour: yellow, stroke: 0.03}
  - {shape: pentagon, size: 0.72, line: solid, colour: pink, stroke: 0.03}
  - {shape: hexagon, size: 0.72, line: solid, colour: sky, stroke: 0.03}
- - {shape: equilateral, size: 0.72, line: solid, colour: pink, stroke: 0.03}
  - {shape: square, size: 0.72, line: solid, colour: sky, stroke: 0.03}
  - {shape: pentagon, size: 0.72, line: solid, colour: yellow, stroke: 0.03}
- - {shape: square, size: 0.72, line: solid, colour: sky, stroke: 0.03}
  - {shape: pentagon, size: 0.72, line: solid, colour: yellow, stroke: 0.03}
  - '?'
options:
- {shape: hexagon, size: 0.72, line: solid, colour: yellow, stroke: 0.03}
- {shape: pentagon, size: 0.72, line: solid, colour: yellow, stroke: 0.03}
- {shape: hexagon, size: 0.72, line: solid, colour: pink, stroke: 0.03}
- {shape: pentagon, size: 0.72, line: solid, colour: pink, stroke: 0.03}
- {shape: square, size: 0.72, line: solid, colour: yellow, stroke: 0.03}
- {shape: square, size: 0.72, line: solid, colour: pink, stroke: 0.03}
answer: 3
