format: geometric-analogy/1
description: The inner shape goes.
a:
  - {kind: Square, position: [0.5, 0.5], size: 0.7, shade: 0}
  - {kind: Circle, position: [0.5, 0.5], size: 0.2}
b:
  - {kind: Square, position: [0.5, 0.5], size: 0.7, shade: 0}
c:
  - {kind: Circle, position: [0.5, 0.5], size: 0.7, shade: 0}
  - {kind: Triangle, position: [0.5, 0.5], size: 0.2}
options:
  - - {kind: Triangle, position: [0.5, 0.5], size: 0.7, shade: 0}
  - - {kind: Triangle, position: [0.5, 0.5], size: 0.2}
  - - {kind: Square, position: [0.5, 0.5], size: 0.7, shade: 0}
  - - {kind: Circle, position: [0.5, 0.5], size: 0.7, shade: 0}
  - - {kind: Circle, position: [0.5, 0.5], size: 0.7, shade: 0}
    - {kind: Square, position: [0.5, 0.5], size: 0.2}
answer: 4
