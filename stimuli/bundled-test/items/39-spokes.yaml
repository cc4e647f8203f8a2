format: matrix-item/2
description: The third cell of each row has the spokes that are in just one of the first two.
tags: {level: hard, form: "3x3", rule: xor, elements: line segments}
backdrop: dot
components:
  spokes: {shape: ray, size: 0.8}
rules:
  - {component: spokes, attribute: edges, rule: xor, along: row}
matrix:
  - - {spokes: [{orientation: 0}, {orientation: 45}, {orientation: 135}, {orientation: 225}]}
    - {spokes: [{orientation: 45}, {orientation: 90}, {orientation: 135}, {orientation: 270}]}
    - {spokes: [{orientation: 0}, {orientation: 90}, {orientation: 225}, {orientation: 270}]}
  - - {spokes: [{orientation: 90}, {orientation: 180}, {orientation: 270}, {orientation: 315}]}
    - {spokes: [{orientation: 45}, {orientation: 90}, {orientation: 180}, {orientation: 315}]}
    - {spokes: [{orientation: 45}, {orientation: 270}]}
  - - {spokes: [{orientation: 0}, {orientation: 45}, {orientation: 180}, {orientation: 315}]}
    - {spokes: [{orientation: 45}, {orientation: 135}, {orientation: 180}, {orientation: 225}]}
    - "?"
options:
  - {spokes: [{orientation: 0}, {orientation: 225}, {orientation: 315}]}
  - {spokes: [{orientation: 0}, {orientation: 45}, {orientation: 180}, {orientation: 225}, {orientation: 315}]}
  - {spokes: [{orientation: 0}, {orientation: 180}, {orientation: 225}, {orientation: 315}]}
  - {spokes: [{orientation: 0}, {orientation: 45}, {orientation: 225}, {orientation: 315}]}
  - {spokes: [{orientation: 0}, {orientation: 45}, {orientation: 135}, {orientation: 225}, {orientation: 315}]}
  - {spokes: [{orientation: 0}, {orientation: 135}, {orientation: 225}, {orientation: 315}]}
  - {spokes: [{orientation: 0}, {orientation: 135}, {orientation: 180}, {orientation: 225}, {orientation: 315}]}
  - {spokes: [{orientation: 0}, {orientation: 45}, {orientation: 135}, {orientation: 180}, {orientation: 225}, {orientation: 315}]}
answer: 6
