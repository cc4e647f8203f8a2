format: geometric-analogy/1
description: The shape grows.
a:
  - {kind: Circle, position: [0.5, 0.5], size: 0.2}
b:
  - {kind: Circle, position: [0.5, 0.5], size: 0.7}
c:
  - {kind: Square, position: [0.5, 0.5], size: 0.2}
options:
  - - {kind: Circle, position: [0.5, 0.5], size: 0.7}
  - - {kind: Square, position: [0.5, 0.5], size: 0.7}
  - - {kind: Square, position: [0.5, 0.5], size: 0.1}
  - - {kind: Triangle, position: [0.5, 0.5], size: 0.7}
  - - {kind: Square, position: [0.5, 0.5], size: 0.2}
answer: 2
