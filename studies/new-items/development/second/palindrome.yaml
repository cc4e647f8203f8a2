format: matrix-item/2
description: The series runs back the way it came, with every figure in the opposite shade.
tags: {kind: unusual}
series:
- - {shape: heart, size: 0.7, shading: black}
- - {shape: square, size: 0.7, shading: white}
- - {shape: equilateral, size: 0.7, shading: black}
- - {shape: star, size: 0.7, shading: white}
- - {shape: star, size: 0.7, shading: black}
- - {shape: equilateral, size: 0.7, shading: white}
- - {shape: square, size: 0.7, shading: black}
- '?'
options:
- - {shape: equilateral, size: 0.7, shading: black}
- - {shape: equilateral, size: 0.7, shading: white}
- - {shape: heart, size: 0.7, shading: black}
- - {shape: circle, size: 0.7, shading: black}
- - {shape: circle, size: 0.7, shading: white}
- - {shape: heart, size: 0.7, shading: white}
- - {shape: square, size: 0.7, shading: white}
- - {shape: square, size: 0.7, shading: black}
answer: 6
