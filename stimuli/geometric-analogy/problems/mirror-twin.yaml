format: geometric-analogy/1
description: A mirror image appears on the right.
outlines:
  flag: [[0, 0], [1, 0], [1, 4], [5, 4], [1, 8], [0, 8]]
a:
  - {kind: Flag, position: [0.26, 0.5], size: 0.3}
b:
  - {kind: Flag, position: [0.26, 0.5], size: 0.3}
  - {kind: Flag, position: [0.74, 0.5], size: 0.3, reflection: left-right}
c:
  - {kind: Dog, position: [0.26, 0.5], size: 0.3}
options:
  - - {kind: Dog, position: [0.26, 0.5], size: 0.3}
    - {kind: Flag, position: [0.74, 0.5], size: 0.3, reflection: left-right}
  - - {kind: Dog, position: [0.26, 0.5], size: 0.3}
    - {kind: Dog, position: [0.74, 0.5], size: 0.3, reflection: left-right}
  - - {kind: Dog, position: [0.26, 0.5], size: 0.3}
    - {kind: Dog, position: [0.74, 0.5], size: 0.3}
  - - {kind: Dog, position: [0.26, 0.5], size: 0.3}
    - {kind: Dog, position: [0.74, 0.5], size: 0.3, rotation: 180}
  - - {kind: Dog, position: [0.74, 0.5], size: 0.3, reflection: left-right}
answer: 2
