format: matrix-item/2
description: The star takes one step clockwise and the disc three steps, round eight places.
tags: {kind: unusual}
series:
- - {shape: circle, size: 0.44, line: dotted}
  - shape: star
    size: 0.2
    colour: orange
    at: [0.5, 0.14]
  - shape: circle
    size: 0.15
    colour: blue
    at: [0.755, 0.245]
- - {shape: circle, size: 0.44, line: dotted}
  - shape: star
    size: 0.2
    colour: orange
    at: [0.755, 0.245]
  - shape: circle
    size: 0.15
    colour: blue
    at: [0.5, 0.86]
- - {shape: circle, size: 0.44, line: dotted}
  - shape: star
    size: 0.2
    colour: orange
    at: [0.86, 0.5]
  - shape: circle
    size: 0.15
    colour: blue
    at: [0.245, 0.245]
- - {shape: circle, size: 0.44, line: dotted}
  - shape: star
    size: 0.2
    colour: orange
    at: [0.755, 0.755]
  - shape: circle
    size: 0.15
    colour: blue
    at: [0.86, 0.5]
- - {shape: circle, size: 0.44, line: dotted}
  - shape: star
    size: 0.2
    colour: orange
    at: [0.5, 0.86]
  - shape: circle
    size: 0.15
    colour: blue
    at: [0.245, 0.755]
- - {shape: circle, size: 0.44, line: dotted}
  - shape: star
    size: 0.2
    colour: orange
    at: [0.245, 0.755]
  - shape: circle
    size: 0.15
    colour: blue
    at: [0.5, 0.14]
- '?'
options:
- - {shape: circle, size: 0.44, line: dotted}
  - shape: star
    size: 0.2
    colour: orange
    at: [0.14, 0.5]
  - shape: circle
    size: 0.15
    colour: blue
    at: [0.5, 0.86]
- - {shape: circle, size: 0.44, line: dotted}
  - shape: star
    size: 0.2
    colour: orange
    at: [0.245, 0.245]
  - shape: circle
    size: 0.15
    colour: blue
    at: [0.5, 0.86]
- - {shape: circle, size: 0.44, line: dotted}
  - shape: star
    size: 0.2
    colour: orange
    at: [0.14, 0.5]
  - shape: circle
    size: 0.15
    colour: blue
    at: [0.755, 0.755]
- - {shape: circle, size: 0.44, line: dotted}
  - shape: star
    size: 0.2
    colour: orange
    at: [0.245, 0.245]
  - shape: circle
    size: 0.15
    colour: blue
    at: [0.86, 0.5]
- - {shape: circle, size: 0.44, line: dotted}
  - shape: star
    size: 0.2
    colour: orange
    at: [0.245, 0.245]
  - shape: circle
    size: 0.15
    colour: blue
    at: [0.755, 0.245]
- - {shape: circle, size: 0.44, line: dotted}
  - shape: star
    size: 0.2
    colour: orange
    at: [0.14, 0.5]
  - shape: circle
    size: 0.15
    colour: blue
    at: [0.86, 0.5]
- - {shape: circle, size: 0.44, line: dotted}
  - shape: star
    size: 0.2
    colour: orange
    at: [0.245, 0.245]
  - shape: circle
    size: 0.15
    colour: blue
    at: [0.755, 0.755]
- - {shape: circle, size: 0.44, line: dotted}
  - shape: star
    size: 0.2
    colour: orange
    at: [0.14, 0.5]
  - shape: circle
    size: 0.15
    colour: blue
    at: [0.755, 0.245]
answer: 3
