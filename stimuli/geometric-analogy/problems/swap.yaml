format: geometric-analogy/1
description: Top and bottom change places.
a:
  - {kind: Circle, position: [0.5, 0.74], size: 0.3}
  - {kind: Square, position: [0.5, 0.26], size: 0.3}
b:
  - {kind: Square, position: [0.5, 0.74], size: 0.3}
  - {kind: Circle, position: [0.5, 0.26], size: 0.3}
c:
  - {kind: Star, position: [0.5, 0.74], size: 0.3}
  - {kind: Triangle, position: [0.5, 0.26], size: 0.3}
options:
  - - {kind: Star, position: [0.5, 0.74], size: 0.3}
    - {kind: Triangle, position: [0.5, 0.26], size: 0.3}
  - - {kind: Square, position: [0.5, 0.74], size: 0.3}
    - {kind: Circle, position: [0.5, 0.26], size: 0.3}
  - - {kind: Triangle, position: [0.5, 0.74], size: 0.3}
    - {kind: Triangle, position: [0.5, 0.26], size: 0.3}
  - - {kind: Triangle, position: [0.5, 0.74], size: 0.3}
    - {kind: Star, position: [0.5, 0.26], size: 0.3}
  - - {kind: Triangle, position: [0.26, 0.5], size: 0.3}
    - {kind: Star, position: [0.74, 0.5], size: 0.3}
answer: 4
