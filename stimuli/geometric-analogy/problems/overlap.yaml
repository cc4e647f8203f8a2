format: geometric-analogy/1
description: Two shapes come to overlap.
outlines:
  pentagon: [[0, 100], [95, 31], [59, -81], [-59, -81], [-95, 31]]
a:
  - {kind: Circle, position: [0.26, 0.5], size: 0.36, shade: 0}
  - {kind: Square, position: [0.74, 0.5], size: 0.36, shade: 0}
b:
  - {kind: Circle, position: [0.4, 0.5], size: 0.36, shade: 0}
  - {kind: Square, position: [0.6, 0.5], size: 0.36, shade: 0}
c:
  - {kind: Pentagon, position: [0.26, 0.5], size: 0.36, shade: 0}
  - {kind: Rectangle, position: [0.74, 0.5], size: 0.36, shade: 0}
options:
  - - {kind: Pentagon, position: [0.5, 0.5], size: 0.7, shade: 0}
    - {kind: Rectangle, position: [0.5, 0.5], size: 0.3, shade: 0}
  - - {kind: Pentagon, position: [0.4, 0.5], size: 0.36, shade: 0}
    - {kind: Rectangle, position: [0.6, 0.5], size: 0.36, shade: 0}
  - - {kind: Pentagon, position: [0.5, 0.74], size: 0.36, shade: 0}
    - {kind: Rectangle, position: [0.5, 0.26], size: 0.36, shade: 0}
  - - {kind: Rectangle, position: [0.26, 0.5], size: 0.36, shade: 0}
    - {kind: Pentagon, position: [0.74, 0.5], size: 0.36, shade: 0}
  - - {kind: Pentagon, position: [0.4, 0.5], size: 0.36, shade: 0}
    - {kind: Circle, position: [0.6, 0.5], size: 0.36, shade: 0}
answer: 2
