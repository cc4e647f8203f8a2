format: geometric-analogy/1
description: The shape turns an eighth anticlockwise.
outlines:
  ell: [[0, 0], [2, 0], [2, 1], [1, 1], [1, 3], [0, 3]]
a:
  - {kind: Arrow, position: [0.5, 0.5], size: 0.4}
b:
  - {kind: Arrow, position: [0.5, 0.5], size: 0.4, rotation: -45}
c:
  - {kind: Ell, position: [0.5, 0.5], size: 0.4}
options:
  - - {kind: Ell, position: [0.5, 0.5], size: 0.4, rotation: -45, reflection: left-right}
  - - {kind: Ell, position: [0.5, 0.5], size: 0.4, rotation: -45}
  - - {kind: Ell, position: [0.5, 0.5], size: 0.4, rotation: -90}
  - - {kind: Ell, position: [0.5, 0.5], size: 0.4, rotation: 45}
  - - {kind: Ell, position: [0.5, 0.5], size: 0.4}
answer: 2
