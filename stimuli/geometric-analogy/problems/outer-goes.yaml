format: geometric-analogy/1
description: The outer shape goes, and the inner one grows.
a:
  - {kind: Circle, position: [0.5, 0.5], size: 0.7, shade: 0}
  - {kind: Square, position: [0.5, 0.5], size: 0.2, shade: 0}
b:
  - {kind: Square, position: [0.5, 0.5], size: 0.7, shade: 0}
c:
  - {kind: Square, position: [0.5, 0.5], size: 0.7, shade: 0}
  - {kind: Star, position: [0.5, 0.5], size: 0.2, shade: 0}
options:
  - - {kind: Square, position: [0.5, 0.5], size: 0.7, shade: 0}
  - - {kind: Star, position: [0.5, 0.5], size: 0.7, shade: 0}
  - - {kind: Star, position: [0.5, 0.5], size: 0.2, shade: 0}
  - - {kind: Star, position: [0.5, 0.5], size: 0.7, shade: 0}
    - {kind: Square, position: [0.5, 0.5], size: 0.2, shade: 0}
  - - {kind: Circle, position: [0.5, 0.5], size: 0.7, shade: 0}
answer: 2
