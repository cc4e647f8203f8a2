format: geometric-analogy/1
description: The shape gains a side.
outlines:
  pentagon: [[0, 100], [95, 31], [59, -81], [-59, -81], [-95, 31]]
  hexagon: [[0, 100], [87, 50], [87, -50], [0, -100], [-87, -50], [-87, 50]]
a:
  - {kind: Triangle, position: [0.5, 0.5], size: 0.5}
b:
  - {kind: Square, position: [0.5, 0.5], size: 0.5}
c:
  - {kind: Pentagon, position: [0.5, 0.5], size: 0.5}
options:
  - - {kind: Hexagon, position: [0.5, 0.5], size: 0.5}
  - - {kind: Triangle, position: [0.5, 0.5], size: 0.5}
  - - {kind: Circle, position: [0.5, 0.5], size: 0.5}
  - - {kind: Pentagon, position: [0.5, 0.5], size: 0.5}
  - - {kind: Square, position: [0.5, 0.5], size: 0.5}
answer: 1
