format: geometric-analogy/1
description: The shape turns half round and shrinks.
outlines:
  ell: [[0, 0], [2, 0], [2, 1], [1, 1], [1, 3], [0, 3]]
  flag: [[0, 0], [1, 0], [1, 4], [5, 4], [1, 8], [0, 8]]
a:
  - {kind: Ell, position: [0.5, 0.5], size: 0.7}
b:
  - {kind: Ell, position: [0.5, 0.5], size: 0.3, rotation: 180}
c:
  - {kind: Flag, position: [0.5, 0.5], size: 0.7}
options:
  - - {kind: Flag, position: [0.5, 0.5], size: 0.3, rotation: 180}
  - - {kind: Flag, position: [0.5, 0.5], size: 0.7, rotation: 180}
  - - {kind: Flag, position: [0.5, 0.5], size: 0.3, reflection: top-bottom}
  - - {kind: Flag, position: [0.5, 0.5], size: 0.3}
  - - {kind: Flag, position: [0.5, 0.5], size: 0.3, rotation: 90}
answer: 1
