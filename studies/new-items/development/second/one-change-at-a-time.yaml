format: matrix-item/2
description: 'Shape and shade change by turns: shapes run circle, square, triangle and shades white, grey, black, round and round.'
tags: {kind: unusual}
series:
- - {shape: circle, size: 0.7, shading: white}
- - {shape: square, size: 0.7, shading: white}
- - {shape: square, size: 0.7, shading: grey}
- - {shape: equilateral, size: 0.7, shading: grey}
- - {shape: equilateral, size: 0.7, shading: black}
- - {shape: circle, size: 0.7, shading: black}
- - {shape: circle, size: 0.7, shading: white}
- - {shape: square, size: 0.7, shading: white}
- '?'
options:
- - {shape: circle, size: 0.7, shading: white}
- - {shape: equilateral, size: 0.7, shading: grey}
- - {shape: circle, size: 0.7, shading: grey}
- - {shape: square, size: 0.7, shading: white}
- - {shape: square, size: 0.7, shading: grey}
- - {shape: equilateral, size: 0.7, shading: white}
answer: 5
