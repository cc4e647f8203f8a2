format: matrix-item/2
description: 'Two series are interleaved: stars grow and hearts dwindle.'
tags: {kind: unusual}
series:
- - shape: star
    grid: 3
    positions: [1]
    size: 0.75
    colour: pink
- - shape: heart
    grid: 3
    positions: [1, 2, 3, 4, 5, 6, 7]
    size: 0.75
    colour: pink
- - shape: star
    grid: 3
    positions: [1, 2]
    size: 0.75
    colour: pink
- - shape: heart
    grid: 3
    positions: [1, 2, 3, 4, 5, 6]
    size: 0.75
    colour: pink
- - shape: star
    grid: 3
    positions: [1, 2, 3]
    size: 0.75
    colour: pink
- - shape: heart
    grid: 3
    positions: [1, 2, 3, 4, 5]
    size: 0.75
    colour: pink
- '?'
options:
- - shape: heart
    grid: 3
    positions: [1, 2, 3]
    size: 0.75
    colour: pink
- - shape: heart
    grid: 3
    positions: [1, 2, 3, 4, 5, 6]
    size: 0.75
    colour: pink
- - shape: heart
    grid: 3
    positions: [1, 2, 3, 4, 5]
    size: 0.75
    colour: pink
- - shape: star
    grid: 3
    positions: [1, 2, 3]
    size: 0.75
    colour: pink
- - shape: heart
    grid: 3
    positions: [1, 2, 3, 4]
    size: 0.75
    colour: pink
- - shape: star
    grid: 3
    positions: [1, 2, 3, 4, 5]
    size: 0.75
    colour: pink
- - shape: star
    grid: 3
    positions: [1, 2, 3, 4]
    size: 0.75
    colour: pink
- - shape: star
    grid: 3
    positions: [1, 2, 3, 4, 5, 6]
    size: 0.75
    colour: pink
answer: 7
