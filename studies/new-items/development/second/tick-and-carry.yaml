format: matrix-item/2
description: The dots count one to three, and each time they start again the polygon gains a side.
tags: {kind: unusual}
series:
- - {shape: equilateral, size: 0.85}
  - shape: dot
    size: 0.08
    at: [0.44, 0.5]
  - shape: dot
    size: 0.08
    at: [0.56, 0.5]
- - {shape: equilateral, size: 0.85}
  - shape: dot
    size: 0.08
    at: [0.38, 0.5]
  - shape: dot
    size: 0.08
    at: [0.5, 0.5]
  - shape: dot
    size: 0.08
    at: [0.62, 0.5]
- - {shape: square, size: 0.85}
  - shape: dot
    size: 0.08
    at: [0.5, 0.5]
- - {shape: square, size: 0.85}
  - shape: dot
    size: 0.08
    at: [0.44, 0.5]
  - shape: dot
    size: 0.08
    at: [0.56, 0.5]
- - {shape: square, size: 0.85}
  - shape: dot
    size: 0.08
    at: [0.38, 0.5]
  - shape: dot
    size: 0.08
    at: [0.5, 0.5]
  - shape: dot
    size: 0.08
    at: [0.62, 0.5]
- - {shape: pentagon, size: 0.85}
  - shape: dot
    size: 0.08
    at: [0.5, 0.5]
- - {shape: pentagon, size: 0.85}
  - shape: dot
    size: 0.08
    at: [0.44, 0.5]
  - shape: dot
    size: 0.08
    at: [0.56, 0.5]
- - {shape: pentagon, size: 0.85}
  - shape: dot
    size: 0.08
    at: [0.38, 0.5]
  - shape: dot
    size: 0.08
    at: [0.5, 0.5]
  - shape: dot
    size: 0.08
    at: [0.62, 0.5]
- '?'
options:
- - {shape: hexagon, size: 0.85}
  - shape: dot
    size: 0.08
    at: [0.32, 0.5]
  - shape: dot
    size: 0.08
    at: [0.44, 0.5]
  - shape: dot
    size: 0.08
    at: [0.56, 0.5]
  - shape: dot
    size: 0.08
    at: [0.68, 0.5]
- - {shape: pentagon, size: 0.85}
  - shape: dot
    size: 0.08
    at: [0.5, 0.5]
- - {shape: hexagon, size: 0.85}
  - shape: dot
    size: 0.08
    at: [0.5, 0.5]
- - {shape: pentagon, size: 0.85}
  - shape: dot
    size: 0.08
    at: [0.38, 0.5]
  - shape: dot
    size: 0.08
    at: [0.5, 0.5]
  - shape: dot
    size: 0.08
    at: [0.62, 0.5]
- - {shape: pentagon, size: 0.85}
  - shape: dot
    size: 0.08
    at: [0.44, 0.5]
  - shape: dot
    size: 0.08
    at: [0.56, 0.5]
- - {shape: hexagon, size: 0.85}
  - shape: dot
    size: 0.08
    at: [0.38, 0.5]
  - shape: dot
    size: 0.08
    at: [0.5, 0.5]
  - shape: dot
    size: 0.08
    at: [0.62, 0.5]
- - {shape: pentagon, size: 0.85}
  - shape: dot
    size: 0.08
    at: [0.32, 0.5]
  - shape: dot
    size: 0.08
    at: [0.44, 0.5]
  - shape: dot
    size: 0.08
    at: [0.56, 0.5]
  - shape: dot
    size: 0.08
    at: [0.68, 0.5]
- - {shape: hexagon, size: 0.85}
  - shape: dot
    size: 0.08
    at: [0.44, 0.5]
  - shape: dot
    size: 0.08
    at: [0.56, 0.5]
answer: 3
