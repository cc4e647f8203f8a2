format: geometric-analogy/1
description: The middle one of three goes.
outlines:
  pentagon: [[0, 100], [95, 31], [59, -81], [-59, -81], [-95, 31]]
a:
  - {kind: Circle, position: [0.18, 0.5], size: 0.22}
  - {kind: Square, position: [0.5, 0.5], size: 0.22}
  - {kind: Triangle, position: [0.82, 0.5], size: 0.22}
b:
  - {kind: Circle, position: [0.18, 0.5], size: 0.22}
  - {kind: Triangle, position: [0.82, 0.5], size: 0.22}
c:
  - {kind: Star, position: [0.18, 0.5], size: 0.22}
  - {kind: Cross, position: [0.5, 0.5], size: 0.22}
  - {kind: Pentagon, position: [0.82, 0.5], size: 0.22}
options:
  - - {kind: Cross, position: [0.5, 0.5], size: 0.22}
  - - {kind: Pentagon, position: [0.18, 0.5], size: 0.22}
    - {kind: Star, position: [0.82, 0.5], size: 0.22}
  - - {kind: Star, position: [0.18, 0.5], size: 0.22}
    - {kind: Cross, position: [0.5, 0.5], size: 0.22}
  - - {kind: Cross, position: [0.5, 0.5], size: 0.22}
    - {kind: Pentagon, position: [0.82, 0.5], size: 0.22}
  - - {kind: Star, position: [0.18, 0.5], size: 0.22}
    - {kind: Pentagon, position: [0.82, 0.5], size: 0.22}
answer: 5
