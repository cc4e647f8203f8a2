format: geometric-analogy/1
description: The two change places, one pair up and down and the other sideways.
a:
  - {kind: Cross, position: [0.5, 0.74], size: 0.3}
  - {kind: Circle, position: [0.5, 0.26], size: 0.3}
b:
  - {kind: Circle, position: [0.5, 0.74], size: 0.3}
  - {kind: Cross, position: [0.5, 0.26], size: 0.3}
c:
  - {kind: Square, position: [0.26, 0.5], size: 0.3}
  - {kind: Star, position: [0.74, 0.5], size: 0.3}
options:
  - - {kind: Square, position: [0.5, 0.5], size: 0.4}
  - - {kind: Star, position: [0.5, 0.74], size: 0.3}
    - {kind: Square, position: [0.5, 0.26], size: 0.3}
  - - {kind: Star, position: [0.26, 0.5], size: 0.3}
    - {kind: Square, position: [0.74, 0.5], size: 0.3}
  - - {kind: Square, position: [0.26, 0.5], size: 0.3}
    - {kind: Star, position: [0.74, 0.5], size: 0.3}
  - - {kind: Star, position: [0.26, 0.5], size: 0.3}
    - {kind: Star, position: [0.74, 0.5], size: 0.3}
answer: 3
