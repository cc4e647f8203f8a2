format: matrix-item/2
description: The snake's head advances two squares round the border while its body grows by one.
tags: {kind: unusual}
backdrop:
- ends:
  - [0.1, 0.1]
  - [0.1, 0.9]
  ink: grey
  stroke: 0.008
- ends:
  - [0.1, 0.1]
  - [0.9, 0.1]
  ink: grey
  stroke: 0.008
- ends:
  - [0.3, 0.1]
  - [0.3, 0.9]
  ink: grey
  stroke: 0.008
- ends:
  - [0.1, 0.3]
  - [0.9, 0.3]
  ink: grey
  stroke: 0.008
- ends:
  - [0.5, 0.1]
  - [0.5, 0.9]
  ink: grey
  stroke: 0.008
- ends:
  - [0.1, 0.5]
  - [0.9, 0.5]
  ink: grey
  stroke: 0.008
- ends:
  - [0.7, 0.1]
  - [0.7, 0.9]
  ink: grey
  stroke: 0.008
- ends:
  - [0.1, 0.7]
  - [0.9, 0.7]
  ink: grey
  stroke: 0.008
- ends:
  - [0.9, 0.1]
  - [0.9, 0.9]
  ink: grey
  stroke: 0.008
- ends:
  - [0.1, 0.9]
  - [0.9, 0.9]
  ink: grey
  stroke: 0.008
series:
- - shape: circle
    size: 0.17
    colour: red
    at: [0.2, 0.6]
  - shape: circle
    size: 0.17
    colour: green
    at: [0.2, 0.8]
- - shape: circle
    size: 0.17
    colour: red
    at: [0.2, 0.2]
  - shape: circle
    size: 0.17
    colour: green
    at: [0.2, 0.4]
  - shape: circle
    size: 0.17
    colour: green
    at: [0.2, 0.6]
- - shape: circle
    size: 0.17
    colour: red
    at: [0.6, 0.2]
  - shape: circle
    size: 0.17
    colour: green
    at: [0.4, 0.2]
  - shape: circle
    size: 0.17
    colour: green
    at: [0.2, 0.2]
  - shape: circle
    size: 0.17
    colour: green
    at: [0.2, 0.4]
- - shape: circle
    size: 0.17
    colour: red
    at: [0.8, 0.4]
  - shape: circle
    size: 0.17
    colour: green
    at: [0.8, 0.2]
  - shape: circle
    size: 0.17
    colour: green
    at: [0.6, 0.2]
  - shape: circle
    size: 0.17
    colour: green
    at: [0.4, 0.2]
  - shape: circle
    size: 0.17
    colour: green
    at: [0.2, 0.2]
- '?'
options:
- - shape: circle
    size: 0.17
    colour: red
    at: [0.8, 0.8]
  - shape: circle
    size: 0.17
    colour: green
    at: [0.8, 0.6]
  - shape: circle
    size: 0.17
    colour: green
    at: [0.8, 0.4]
  - shape: circle
    size: 0.17
    colour: green
    at: [0.8, 0.2]
- - shape: circle
    size: 0.17
    colour: red
    at: [0.8, 0.6]
  - shape: circle
    size: 0.17
    colour: green
    at: [0.8, 0.4]
  - shape: circle
    size: 0.17
    colour: green
    at: [0.8, 0.2]
  - shape: circle
    size: 0.17
    colour: green
    at: [0.6, 0.2]
  - shape: circle
    size: 0.17
    colour: green
    at: [0.4, 0.2]
  - shape: circle
    size: 0.17
    colour: green
    at: [0.2, 0.2]
- - shape: circle
    size: 0.17
    colour: red
    at: [0.8, 0.6]
  - shape: circle
    size: 0.17
    colour: green
    at: [0.8, 0.4]
  - shape: circle
    size: 0.17
    colour: green
    at: [0.8, 0.2]
  - shape: circle
    size: 0.17
    colour: green
    at: [0.6, 0.2]
- - shape: circle
    size: 0.17
    colour: red
    at: [0.8, 0.8]
  - shape: circle
    size: 0.17
    colour: green
    at: [0.8, 0.6]
  - shape: circle
    size: 0.17
    colour: green
    at: [0.8, 0.4]
  - shape: circle
    size: 0.17
    colour: green
    at: [0.8, 0.2]
  - shape: circle
    size: 0.17
    colour: green
    at: [0.6, 0.2]
  - shape: circle
    size: 0.17
    colour: green
    at: [0.4, 0.2]
- - shape: circle
    size: 0.17
    colour: red
    at: [0.8, 0.8]
  - shape: circle
    size: 0.17
    colour: green
    at: [0.8, 0.6]
  - shape: circle
    size: 0.17
    colour: green
    at: [0.8, 0.4]
  - shape: circle
    size: 0.17
    colour: green
    at: [0.8, 0.2]
  - shape: circle
    size: 0.17
    colour: green
    at: [0.6, 0.2]
- - shape: circle
    size: 0.17
    colour: red
    at: [0.8, 0.6]
  - shape: circle
    size: 0.17
    colour: green
    at: [0.8, 0.4]
  - shape: circle
    size: 0.17
    colour: green
    at: [0.8, 0.2]
  - shape: circle
    size: 0.17
    colour: green
    at: [0.6, 0.2]
  - shape: circle
    size: 0.17
    colour: green
    at: [0.4, 0.2]
answer: 4
