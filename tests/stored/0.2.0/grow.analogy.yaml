format: geometric-analogy/1
description: The shape grows.
outlines:
  wedge: [[0, 0], [4, 0], [0, 3]]
a: [{kind: Circle, position: [0.5, 0.5], size: 0.2}]
b: [{kind: Circle, position: [0.5, 0.5], size: 0.6}]
c: [{kind: Wedge, position: [0.5, 0.5], size: 0.2}]
options:
  - [{kind: Wedge, position: [0.5, 0.5], size: 0.2, rotation: 90}]
  - [{kind: Wedge, position: [0.5, 0.5], size: 0.6}]
answer: 2
