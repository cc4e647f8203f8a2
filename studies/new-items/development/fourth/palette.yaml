format: matrix-item/2
description: The third figure has the first one's shape in the paint mixed from both colours.
tags: {kind: unusual}
matrix:
- - {shape: heart, size: 0.65, colour: '#e01010'}
  - {shape: square, size: 0.65, colour: '#ffe800'}
  - {shape: heart, size: 0.65, colour: '#ff8c00'}
- - {shape: circle, size: 0.65, colour: '#1040e0'}
  - {shape: star, size: 0.65, colour: '#e01010'}
  - {shape: circle, size: 0.65, colour: '#8020a0'}
- - {shape: drop, size: 0.65, colour: '#ffe800'}
  - {shape: hexagon, size: 0.65, colour: '#1040e0'}
  - '?'
options:
- {shape: hexagon, size: 0.65, colour: '#ff8c00'}
- {shape: hexagon, size: 0.65, colour: '#8020a0'}
- {shape: drop, size: 0.65, colour: '#8020a0'}
- {shape: drop, size: 0.65, colour: '#ff8c00'}
- {shape: hexagon, size: 0.65, colour: '#20a030'}
- {shape: drop, size: 0.65, colour: '#20a030'}
answer: 6
