format: geometric-analogy/1
description: The shape that has no twin goes, wherever it is.
a:
  - {kind: Circle, position: [0.18, 0.5], size: 0.22}
  - {kind: Circle, position: [0.5, 0.5], size: 0.22}
  - {kind: Triangle, position: [0.82, 0.5], size: 0.22}
b:
  - {kind: Circle, position: [0.18, 0.5], size: 0.22}
  - {kind: Circle, position: [0.5, 0.5], size: 0.22}
c:
  - {kind: Star, position: [0.18, 0.5], size: 0.22}
  - {kind: Square, position: [0.5, 0.5], size: 0.22}
  - {kind: Square, position: [0.82, 0.5], size: 0.22}
options:
  - - {kind: Star, position: [0.18, 0.5], size: 0.22}
  - - {kind: Square, position: [0.5, 0.5], size: 0.22}
    - {kind: Square, position: [0.82, 0.5], size: 0.22}
  - - {kind: Square, position: [0.5, 0.5], size: 0.22}
  - - {kind: Star, position: [0.18, 0.5], size: 0.22}
    - {kind: Square, position: [0.5, 0.5], size: 0.22}
  - - {kind: Star, position: [0.18, 0.5], size: 0.22}
    - {kind: Star, position: [0.5, 0.5], size: 0.22}
answer: 2
