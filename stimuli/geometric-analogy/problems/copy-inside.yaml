format: geometric-analogy/1
description: A small copy appears inside.
outlines:
  pentagon: [[0, 100], [95, 31], [59, -81], [-59, -81], [-95, 31]]
a:
  - {kind: Square, position: [0.5, 0.5], size: 0.7, shade: 0}
b:
  - {kind: Square, position: [0.5, 0.5], size: 0.7, shade: 0}
  - {kind: Square, position: [0.5, 0.5], size: 0.2, shade: 0}
c:
  - {kind: Pentagon, position: [0.5, 0.5], size: 0.7, shade: 0}
options:
  - - {kind: Pentagon, position: [0.26, 0.5], size: 0.3, shade: 0}
    - {kind: Pentagon, position: [0.74, 0.5], size: 0.3, shade: 0}
  - - {kind: Pentagon, position: [0.5, 0.5], size: 0.7, shade: 0}
    - {kind: Pentagon, position: [0.5, 0.5], size: 0.2, shade: 0}
  - - {kind: Pentagon, position: [0.5, 0.5], size: 0.7, shade: 0}
    - {kind: Square, position: [0.5, 0.5], size: 0.2, shade: 0}
  - - {kind: Square, position: [0.5, 0.5], size: 0.7, shade: 0}
    - {kind: Pentagon, position: [0.5, 0.5], size: 0.2, shade: 0}
  - - {kind: Pentagon, position: [0.5, 0.5], size: 0.2, shade: 0}
answer: 2
