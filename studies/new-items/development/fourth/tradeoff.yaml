format: matrix-item/2
description: The number of figures and their number of sides change places.
tags: {kind: unusual}
analogy:
- {shape: pentagon, number: 3, grid: 3, colour: yellow}
- {shape: equilateral, number: 5, grid: 3, colour: yellow}
- {shape: square, number: 6, grid: 3, colour: yellow}
- '?'
options:
- {shape: square, number: 4, grid: 3, colour: yellow}
- {shape: hexagon, number: 4, grid: 3, colour: yellow}
- {shape: square, number: 5, grid: 3, colour: yellow}
- {shape: square, number: 6, grid: 3, colour: yellow}
- {shape: hexagon, number: 5, grid: 3, colour: yellow}
- {shape: hexagon, number: 6, grid: 3, colour: yellow}
answer: 2
