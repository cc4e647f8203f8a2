format: geometric-analogy/1
description: The upper shape goes to the left of the lower.
a:
  - {kind: Triangle, position: [0.5, 0.74], size: 0.3}
  - {kind: Square, position: [0.5, 0.26], size: 0.3}
b:
  - {kind: Triangle, position: [0.26, 0.5], size: 0.3}
  - {kind: Square, position: [0.74, 0.5], size: 0.3}
c:
  - {kind: Circle, position: [0.5, 0.74], size: 0.3}
  - {kind: Cross, position: [0.5, 0.26], size: 0.3}
options:
  - - {kind: Cross, position: [0.26, 0.5], size: 0.3}
    - {kind: Circle, position: [0.74, 0.5], size: 0.3}
  - - {kind: Triangle, position: [0.26, 0.5], size: 0.3}
    - {kind: Square, position: [0.74, 0.5], size: 0.3}
  - - {kind: Circle, position: [0.5, 0.74], size: 0.3}
    - {kind: Cross, position: [0.5, 0.26], size: 0.3}
  - - {kind: Cross, position: [0.5, 0.74], size: 0.3}
    - {kind: Circle, position: [0.5, 0.26], size: 0.3}
  - - {kind: Circle, position: [0.26, 0.5], size: 0.3}
    - {kind: Cross, position: [0.74, 0.5], size: 0.3}
answer: 5
