format: matrix-item/2
description: Counts follow Fibonacci.
tags: {kind: unusual}
series:
- - shape: star
    grid: 3
    positions: [1]
    size: 0.75
    colour: yellow
- - shape: star
    grid: 3
    positions: [1]
    size: 0.75
    colour: yellow
- - shape: star
    grid: 3
    positions: [1, 2]
    size: 0.75
    colour: yellow
- - shape: star
    grid: 3
    positions: [1, 2, 3]
    size: 0.75
    colour: yellow
- - shape: star
    grid: 3
    positions: [1, 2, 3, 4, 5]
    size: 0.75
    colour: yellow
- '?'
options:
- - shape: star
    grid: 3
    positions: [1, 2, 3, 4, 5, 6]
    size: 0.75
    colour: yellow
- - shape: star
    grid: 3
    positions: [1, 2, 3, 4, 5, 6, 7]
    size: 0.75
    colour: yellow
- - shape: star
    grid: 3
    positions: [1, 2, 3, 4, 5, 6, 7, 8]
    size: 0.75
    colour: yellow
- - shape: star
    grid: 3
    positions: [1, 2, 3, 4, 5, 6, 7, 8, 9]
    size: 0.75
    colour: yellow
- - shape: star
    grid: 3
    positions: [1, 2, 3, 4, 5]
    size: 0.75
    colour: yellow
- - shape: star
    grid: 3
    positions: [1, 2, 3, 4]
    size: 0.75
    colour: yellow
answer: 3
