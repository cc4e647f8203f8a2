format: geometric-analogy/1
description: Left and right change places.
outlines:
  flag: [[0, 0], [1, 0], [1, 4], [5, 4], [1, 8], [0, 8]]
a:
  - {kind: Flag, position: [0.5, 0.5], size: 0.4}
b:
  - {kind: Flag, position: [0.5, 0.5], size: 0.4, reflection: left-right}
c:
  - {kind: Duck, position: [0.5, 0.5], size: 0.4}
options:
  - - {kind: Duck, position: [0.5, 0.5], size: 0.4, reflection: top-bottom}
  - - {kind: Duck, position: [0.5, 0.5], size: 0.4, reflection: left-right}
  - - {kind: Flag, position: [0.5, 0.5], size: 0.4, reflection: left-right}
  - - {kind: Duck, position: [0.5, 0.5], size: 0.4}
  - - {kind: Duck, position: [0.5, 0.5], size: 0.4, rotation: 180}
answer: 2
