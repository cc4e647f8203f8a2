format: geometric-analogy/1
description: The small shape goes into the large one.
a:
  - {kind: Circle, position: [0.33, 0.5], size: 0.5, shade: 0}
  - {kind: Cross, position: [0.8, 0.5], size: 0.18}
b:
  - {kind: Circle, position: [0.33, 0.5], size: 0.5, shade: 0}
  - {kind: Cross, position: [0.33, 0.5], size: 0.18}
c:
  - {kind: Square, position: [0.33, 0.5], size: 0.5, shade: 0}
  - {kind: Triangle, position: [0.8, 0.5], size: 0.18}
options:
  - - {kind: Square, position: [0.33, 0.5], size: 0.5, shade: 0}
  - - {kind: Square, position: [0.67, 0.5], size: 0.5, shade: 0}
    - {kind: Triangle, position: [0.2, 0.5], size: 0.18}
  - - {kind: Triangle, position: [0.33, 0.5], size: 0.5, shade: 0}
    - {kind: Square, position: [0.33, 0.42], size: 0.14}
  - - {kind: Square, position: [0.33, 0.5], size: 0.5, shade: 0}
    - {kind: Triangle, position: [0.33, 0.5], size: 0.18}
  - - {kind: Square, position: [0.33, 0.5], size: 0.5, shade: 0}
    - {kind: Triangle, position: [0.58, 0.5], size: 0.18}
answer: 4
