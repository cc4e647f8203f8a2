format: matrix-item/2
description: The three slices of a row make one whole disc, each starting where the last ended.
tags: {kind: unusual}
matrix:
- - - {shape: circle, size: 0.8}
    - ends:
      - [0.5, 0.5]
      - [0.5, 0.1]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.783, 0.217]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.9, 0.5]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.783, 0.783]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.5, 0.9]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.217, 0.783]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.1, 0.5]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.217, 0.217]
      stroke: 0.01
    - shape: dot
      size: 0.12
      at: [0.603, 0.251]
    - shape: dot
      size: 0.12
      at: [0.749, 0.397]
  - - {shape: circle, size: 0.8}
    - ends:
      - [0.5, 0.5]
      - [0.5, 0.1]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.783, 0.217]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.9, 0.5]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.783, 0.783]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.5, 0.9]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.217, 0.783]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.1, 0.5]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.217, 0.217]
      stroke: 0.01
    - shape: dot
      size: 0.12
      at: [0.749, 0.603]
    - shape: dot
      size: 0.12
      at: [0.603, 0.749]
    - shape: dot
      size: 0.12
      at: [0.397, 0.749]
  - - {shape: circle, size: 0.8}
    - ends:
      - [0.5, 0.5]
      - [0.5, 0.1]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.783, 0.217]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.9, 0.5]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.783, 0.783]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.5, 0.9]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.217, 0.783]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.1, 0.5]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.217, 0.217]
      stroke: 0.01
    - shape: dot
      size: 0.12
      at: [0.251, 0.603]
    - shape: dot
      size: 0.12
      at: [0.251, 0.397]
    - shape: dot
      size: 0.12
      at: [0.397, 0.251]
- - - {shape: circle, size: 0.8}
    - ends:
      - [0.5, 0.5]
      - [0.5, 0.1]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.783, 0.217]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.9, 0.5]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.783, 0.783]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.5, 0.9]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.217, 0.783]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.1, 0.5]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.217, 0.217]
      stroke: 0.01
    - shape: dot
      size: 0.12
      at: [0.749, 0.397]
    - shape: dot
      size: 0.12
      at: [0.749, 0.603]
    - shape: dot
      size: 0.12
      at: [0.603, 0.749]
    - shape: dot
      size: 0.12
      at: [0.397, 0.749]
  - - {shape: circle, size: 0.8}
    - ends:
      - [0.5, 0.5]
      - [0.5, 0.1]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.783, 0.217]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.9, 0.5]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.783, 0.783]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.5, 0.9]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.217, 0.783]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.1, 0.5]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.217, 0.217]
      stroke: 0.01
    - shape: dot
      size: 0.12
      at: [0.251, 0.603]
  - - {shape: circle, size: 0.8}
    - ends:
      - [0.5, 0.5]
      - [0.5, 0.1]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.783, 0.217]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.9, 0.5]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.783, 0.783]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.5, 0.9]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.217, 0.783]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.1, 0.5]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.217, 0.217]
      stroke: 0.01
    - shape: dot
      size: 0.12
      at: [0.251, 0.397]
    - shape: dot
      size: 0.12
      at: [0.397, 0.251]
    - shape: dot
      size: 0.12
      at: [0.603, 0.251]
- - - {shape: circle, size: 0.8}
    - ends:
      - [0.5, 0.5]
      - [0.5, 0.1]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.783, 0.217]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.9, 0.5]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.783, 0.783]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.5, 0.9]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.217, 0.783]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.1, 0.5]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.217, 0.217]
      stroke: 0.01
    - shape: dot
      size: 0.12
      at: [0.603, 0.749]
    - shape: dot
      size: 0.12
      at: [0.397, 0.749]
    - shape: dot
      size: 0.12
      at: [0.251, 0.603]
  - - {shape: circle, size: 0.8}
    - ends:
      - [0.5, 0.5]
      - [0.5, 0.1]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.783, 0.217]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.9, 0.5]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.783, 0.783]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.5, 0.9]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.217, 0.783]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.1, 0.5]
      stroke: 0.01
    - ends:
      - [0.5, 0.5]
      - [0.217, 0.217]
      stroke: 0.01
    - shape: dot
      size: 0.12
      at: [0.251, 0.397]
  - '?'
options:
- - {shape: circle, size: 0.8}
  - ends:
    - [0.5, 0.5]
    - [0.5, 0.1]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.783, 0.217]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.9, 0.5]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.783, 0.783]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.5, 0.9]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.217, 0.783]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.1, 0.5]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.217, 0.217]
    stroke: 0.01
  - shape: dot
    size: 0.12
    at: [0.749, 0.603]
  - shape: dot
    size: 0.12
    at: [0.603, 0.749]
  - shape: dot
    size: 0.12
    at: [0.397, 0.749]
  - shape: dot
    size: 0.12
    at: [0.251, 0.603]
  - shape: dot
    size: 0.12
    at: [0.251, 0.397]
- - {shape: circle, size: 0.8}
  - ends:
    - [0.5, 0.5]
    - [0.5, 0.1]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.783, 0.217]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.9, 0.5]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.783, 0.783]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.5, 0.9]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.217, 0.783]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.1, 0.5]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.217, 0.217]
    stroke: 0.01
  - shape: dot
    size: 0.12
    at: [0.749, 0.603]
  - shape: dot
    size: 0.12
    at: [0.603, 0.749]
  - shape: dot
    size: 0.12
    at: [0.397, 0.749]
  - shape: dot
    size: 0.12
    at: [0.251, 0.603]
- - {shape: circle, size: 0.8}
  - ends:
    - [0.5, 0.5]
    - [0.5, 0.1]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.783, 0.217]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.9, 0.5]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.783, 0.783]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.5, 0.9]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.217, 0.783]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.1, 0.5]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.217, 0.217]
    stroke: 0.01
  - shape: dot
    size: 0.12
    at: [0.397, 0.251]
  - shape: dot
    size: 0.12
    at: [0.603, 0.251]
  - shape: dot
    size: 0.12
    at: [0.749, 0.397]
  - shape: dot
    size: 0.12
    at: [0.749, 0.603]
- - {shape: circle, size: 0.8}
  - ends:
    - [0.5, 0.5]
    - [0.5, 0.1]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.783, 0.217]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.9, 0.5]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.783, 0.783]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.5, 0.9]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.217, 0.783]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.1, 0.5]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.217, 0.217]
    stroke: 0.01
  - shape: dot
    size: 0.12
    at: [0.397, 0.251]
  - shape: dot
    size: 0.12
    at: [0.603, 0.251]
- - {shape: circle, size: 0.8}
  - ends:
    - [0.5, 0.5]
    - [0.5, 0.1]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.783, 0.217]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.9, 0.5]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.783, 0.783]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.5, 0.9]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.217, 0.783]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.1, 0.5]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.217, 0.217]
    stroke: 0.01
  - shape: dot
    size: 0.12
    at: [0.749, 0.603]
  - shape: dot
    size: 0.12
    at: [0.603, 0.749]
- - {shape: circle, size: 0.8}
  - ends:
    - [0.5, 0.5]
    - [0.5, 0.1]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.783, 0.217]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.9, 0.5]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.783, 0.783]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.5, 0.9]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.217, 0.783]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.1, 0.5]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.217, 0.217]
    stroke: 0.01
  - shape: dot
    size: 0.12
    at: [0.397, 0.251]
  - shape: dot
    size: 0.12
    at: [0.603, 0.251]
  - shape: dot
    size: 0.12
    at: [0.749, 0.397]
  - shape: dot
    size: 0.12
    at: [0.749, 0.603]
  - shape: dot
    size: 0.12
    at: [0.603, 0.749]
- - {shape: circle, size: 0.8}
  - ends:
    - [0.5, 0.5]
    - [0.5, 0.1]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.783, 0.217]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.9, 0.5]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.783, 0.783]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.5, 0.9]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.217, 0.783]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.1, 0.5]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.217, 0.217]
    stroke: 0.01
  - shape: dot
    size: 0.12
    at: [0.397, 0.251]
  - shape: dot
    size: 0.12
    at: [0.603, 0.251]
  - shape: dot
    size: 0.12
    at: [0.749, 0.397]
- - {shape: circle, size: 0.8}
  - ends:
    - [0.5, 0.5]
    - [0.5, 0.1]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.783, 0.217]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.9, 0.5]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.783, 0.783]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.5, 0.9]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.217, 0.783]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.1, 0.5]
    stroke: 0.01
  - ends:
    - [0.5, 0.5]
    - [0.217, 0.217]
    stroke: 0.01
  - shape: dot
    size: 0.12
    at: [0.749, 0.603]
  - shape: dot
    size: 0.12
    at: [0.603, 0.749]
  - shape: dot
    size: 0.12
    at: [0.397, 0.749]
answer: 3
