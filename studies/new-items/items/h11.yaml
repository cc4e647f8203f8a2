format: matrix-item/2
description: Size grows and shading lightens.
tags: {kind: classic}
series:
- - shape: drop
    size: 0.2
    at: [0.5, 0.5]
    shading: 4
- - shape: drop
    size: 0.35
    at: [0.5, 0.5]
    shading: 3
- - shape: drop
    size: 0.5
    at: [0.5, 0.5]
    shading: 2
- - shape: drop
    size: 0.65
    at: [0.5, 0.5]
    shading: 1
- '?'
options:
- - shape: drop
    size: 0.8
    at: [0.5, 0.5]
    shading: 3
- - shape: drop
    size: 0.35
    at: [0.5, 0.5]
    shading: 3
- - shape: drop
    size: 0.5
    at: [0.5, 0.5]
    shading: 0
- - shape: drop
    size: 0.5
    at: [0.5, 0.5]
    shading: 3
- - shape: drop
    size: 0.8
    at: [0.5, 0.5]
    shading: 0
- - shape: drop
    size: 0.35
    at: [0.5, 0.5]
    shading: 0
answer: 5
