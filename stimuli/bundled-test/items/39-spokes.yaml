format: matrix-item/2
description: The third cell of each row has the spokes that are in just one of the first two.
tags: {level: hard, form: "3x3", rule: xor, elements: line segments}
backdrop: dot
defaults: {shape: ray, size: 0.8}
rules:
  - {attribute: edges, rule: xor, along: row}
matrix:
  - - [{orientation: 0}, {orientation: 45}, {orientation: 135}, {orientation: 225}]
    - [{orientation: 45}, {orientation: 90}, {orientation: 135}, {orientation: 270}]
    - [{orientation: 0}, {orientation: 90}, {orientation: 225}, {orientation: 270}]
  - - [{orientation: 90}, {orientation: 180}, {orientation: 270}, {orientation: 315}]
    - [{orientation: 45}, {orientation: 90}, {orientation: 180}, {orientation: 315}]
    - [{orientation: 45}, {orientation: 270}]
  - - [{orientation: 0}, {orientation: 45}, {orientation: 180}, {orientation: 315}]
    - [{orientation: 45}, {orientation: 135}, {orientation: 180}, {orientation: 225}]
    - "?"
options:
  - [{orientation: 0}, {orientation: 225}, {orientation: 315}]
  - [{orientation: 0}, {orientation: 45}, {orientation: 180}, {orientation: 225}, {orientation: 315}]
  - [{orientation: 0}, {orientation: 180}, {orientation: 225}, {orientation: 315}]
  - [{orientation: 0}, {orientation: 45}, {orientation: 225}, {orientation: 315}]
  - [{orientation: 0}, {orientation: 45}, {orientation: 135}, {orientation: 225}, {orientation: 315}]
  - [{orientation: 0}, {orientation: 135}, {orientation: 225}, {orientation: 315}]
  - [{orientation: 0}, {orientation: 135}, {orientation: 180}, {orientation: 225}, {orientation: 315}]
  - [{orientation: 0}, {orientation: 45}, {orientation: 135}, {orientation: 180}, {orientation: 225}, {orientation: 315}]
answer: 6
