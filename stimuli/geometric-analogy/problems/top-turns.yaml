format: geometric-analogy/1
description: Only the upper shape turns.
outlines:
  ell: [[0, 0], [2, 0], [2, 1], [1, 1], [1, 3], [0, 3]]
  flag: [[0, 0], [1, 0], [1, 4], [5, 4], [1, 8], [0, 8]]
a:
  - {kind: Arrow, position: [0.5, 0.74], size: 0.3}
  - {kind: Ell, position: [0.5, 0.26], size: 0.3}
b:
  - {kind: Arrow, position: [0.5, 0.74], size: 0.3, rotation: 90}
  - {kind: Ell, position: [0.5, 0.26], size: 0.3}
c:
  - {kind: Flag, position: [0.5, 0.74], size: 0.3}
  - {kind: Fish, position: [0.5, 0.26], size: 0.3}
options:
  - - {kind: Flag, position: [0.5, 0.74], size: 0.3}
    - {kind: Fish, position: [0.5, 0.26], size: 0.3, rotation: 90}
  - - {kind: Fish, position: [0.5, 0.74], size: 0.3}
    - {kind: Flag, position: [0.5, 0.26], size: 0.3, rotation: 90}
  - - {kind: Flag, position: [0.5, 0.74], size: 0.3, rotation: 90}
    - {kind: Fish, position: [0.5, 0.26], size: 0.3}
  - - {kind: Flag, position: [0.5, 0.74], size: 0.3, rotation: 90}
    - {kind: Fish, position: [0.5, 0.26], size: 0.3, rotation: 90}
  - - {kind: Flag, position: [0.5, 0.74], size: 0.3, rotation: -90}
    - {kind: Fish, position: [0.5, 0.26], size: 0.3}
answer: 3
