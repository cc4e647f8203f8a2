format: geometric-analogy/1
description: The shape turns a quarter clockwise.
outlines:
  ell: [[0, 0], [2, 0], [2, 1], [1, 1], [1, 3], [0, 3]]
  flag: [[0, 0], [1, 0], [1, 4], [5, 4], [1, 8], [0, 8]]
a:
  - {kind: Ell, position: [0.5, 0.5], size: 0.4}
b:
  - {kind: Ell, position: [0.5, 0.5], size: 0.4, rotation: 90}
c:
  - {kind: Flag, position: [0.5, 0.5], size: 0.4}
options:
  - - {kind: Flag, position: [0.5, 0.5], size: 0.4, rotation: 90}
  - - {kind: Flag, position: [0.5, 0.5], size: 0.4, reflection: left-right}
  - - {kind: Ell, position: [0.5, 0.5], size: 0.4, rotation: 90}
  - - {kind: Flag, position: [0.5, 0.5], size: 0.4, rotation: -90}
  - - {kind: Flag, position: [0.5, 0.5], size: 0.4, rotation: 180}
answer: 1
