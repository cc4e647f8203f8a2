format: geometric-analogy/1
description: The arrow may be mirrored or turned; only the turn is on offer.
outlines:
  ell: [[0, 0], [2, 0], [2, 1], [1, 1], [1, 3], [0, 3]]
a:
  - {kind: Arrow, position: [0.5, 0.5], size: 0.4}
b:
  - {kind: Arrow, position: [0.5, 0.5], size: 0.4, rotation: 180}
c:
  - {kind: Ell, position: [0.5, 0.5], size: 0.4}
options:
  - - {kind: Ell, position: [0.5, 0.5], size: 0.4, rotation: 180}
  - - {kind: Arrow, position: [0.5, 0.5], size: 0.4, rotation: 180}
  - - {kind: Ell, position: [0.5, 0.5], size: 0.4, rotation: 90}
  - - {kind: Ell, position: [0.5, 0.5], size: 0.4, rotation: -90}
  - - {kind: Ell, position: [0.5, 0.5], size: 0.4}
answer: 1
