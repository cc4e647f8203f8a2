format: matrix-item/2
description: The arrow turns 45 degrees clockwise while the dots decrease by one.
tags: {kind: classic}
components:
  hand: {}
  marks: {}
series:
- hand:
    shape: arrow
    size: 0.42
    orientation: 90
    colour: red
    at: [0.5, 0.36]
  marks:
    shape: dot
    row: 6
    number: 6
    at: [0.5, 0.83]
- hand:
    shape: arrow
    size: 0.42
    orientation: 135
    colour: red
    at: [0.5, 0.36]
  marks:
    shape: dot
    row: 6
    number: 5
    at: [0.5, 0.83]
- hand:
    shape: arrow
    size: 0.42
    orientation: 180
    colour: red
    at: [0.5, 0.36]
  marks:
    shape: dot
    row: 6
    number: 4
    at: [0.5, 0.83]
- hand:
    shape: arrow
    size: 0.42
    orientation: 225
    colour: red
    at: [0.5, 0.36]
  marks:
    shape: dot
    row: 6
    number: 3
    at: [0.5, 0.83]
- '?'
options:
- hand:
    shape: arrow
    size: 0.42
    orientation: 270
    colour: red
    at: [0.5, 0.36]
  marks:
    shape: dot
    row: 6
    number: 3
    at: [0.5, 0.83]
- hand:
    shape: arrow
    size: 0.42
    orientation: 225
    colour: red
    at: [0.5, 0.36]
  marks:
    shape: dot
    row: 6
    number: 3
    at: [0.5, 0.83]
- hand:
    shape: arrow
    size: 0.42
    orientation: 225
    colour: red
    at: [0.5, 0.36]
  marks:
    shape: dot
    row: 6
    number: 2
    at: [0.5, 0.83]
- hand:
    shape: arrow
    size: 0.42
    orientation: 180
    colour: red
    at: [0.5, 0.36]
  marks:
    shape: dot
    row: 6
    number: 3
    at: [0.5, 0.83]
- hand:
    shape: arrow
    size: 0.42
    orientation: 270
    colour: red
    at: [0.5, 0.36]
  marks:
    shape: dot
    row: 6
    number: 2
    at: [0.5, 0.83]
- hand:
    shape: arrow
    size: 0.42
    orientation: 90
    colour: red
    at: [0.5, 0.36]
  marks:
    shape: dot
    row: 6
    number: 2
    at: [0.5, 0.83]
- hand:
    shape: arrow
    size: 0.42
    orientation: 180
    colour: red
    at: [0.5, 0.36]
  marks:
    shape: dot
    row: 6
    number: 2
    at: [0.5, 0.83]
- hand:
    shape: arrow
    size: 0.42
    orientation: 90
    colour: red
    at: [0.5, 0.36]
  marks:
    shape: dot
    row: 6
    number: 3
    at: [0.5, 0.83]
answer: 5
