format: matrix-item/2
description: The third colour is the paint mixture of the first two, with shape constant in rows.
tags: {kind: unusual}
matrix:
- - - {shape: circle, size: 0.7, colour: '#e01010'}
  - - {shape: circle, size: 0.7, colour: '#ffee00'}
  - - {shape: circle, size: 0.7, colour: '#ff8c00'}
- - - {shape: heart, size: 0.7, colour: '#1040e0'}
  - - {shape: heart, size: 0.7, colour: '#e01010'}
  - - {shape: heart, size: 0.7, colour: '#8020a0'}
- - - {shape: square, size: 0.7, colour: '#ffee00'}
  - - {shape: square, size: 0.7, colour: '#1040e0'}
  - '?'
options:
- - {shape: square, size: 0.7, colour: '#ff8c00'}
- - {shape: heart, size: 0.7, colour: '#20a030'}
- - {shape: heart, size: 0.7, colour: '#8020a0'}
- - {shape: square, size: 0.7, colour: '#1040e0'}
- - {shape: heart, size: 0.7, colour: '#1040e0'}
- - {shape: heart, size: 0.7, colour: '#ff8c00'}
- - {shape: square, size: 0.7, colour: '#20a030'}
- - {shape: square, size: 0.7, colour: '#8020a0'}
answer: 7
