format: matrix-item/2
description: 'Two series alternate: squares increase by one and stars decrease by two.'
tags: {kind: unusual}
series:
- {shape: star, number: 7, grid: 3, shading: grey}
- {shape: square, number: 2, grid: 3, shading: grey}
- {shape: star, number: 5, grid: 3, shading: grey}
- {shape: square, number: 3, grid: 3, shading: grey}
- {shape: star, number: 3, grid: 3, shading: grey}
- {shape: square, number: 4, grid: 3, shading: grey}
- '?'
options:
- {shape: square, number: 5, grid: 3, shading: grey}
- {shape: star, number: 2, grid: 3, shading: grey}
- {shape: square, number: 2, grid: 3, shading: grey}
- {shape: star, number: 1, grid: 3, shading: grey}
- {shape: square, number: 1, grid: 3, shading: grey}
- {shape: star, number: 5, grid: 3, shading: grey}
answer: 4
