format: matrix-item/2
description: The sequence is a palindrome.
tags: {kind: unusual}
series:
- - shape: circle
    size: 0.6
    at: [0.5, 0.5]
    colour: red
- - shape: heart
    size: 0.6
    at: [0.5, 0.5]
    colour: blue
- - shape: star
    size: 0.6
    at: [0.5, 0.5]
    colour: yellow
- - shape: cross
    size: 0.6
    at: [0.5, 0.5]
    colour: green
- - shape: star
    size: 0.6
    at: [0.5, 0.5]
    colour: yellow
- - shape: heart
    size: 0.6
    at: [0.5, 0.5]
    colour: blue
- '?'
options:
- - shape: heart
    size: 0.6
    at: [0.5, 0.5]
    colour: blue
- - shape: star
    size: 0.6
    at: [0.5, 0.5]
    colour: red
- - shape: circle
    size: 0.6
    at: [0.5, 0.5]
    colour: blue
- - shape: heart
    size: 0.6
    at: [0.5, 0.5]
    colour: red
- - shape: star
    size: 0.6
    at: [0.5, 0.5]
    colour: blue
- - shape: circle
    size: 0.6
    at: [0.5, 0.5]
    colour: red
answer: 6
