format: geometric-analogy/1
description: The dark shape turns white, and the white one dark.
a:
  - {kind: Circle, position: [0.26, 0.5], size: 0.3, shade: 0.8}
  - {kind: Square, position: [0.74, 0.5], size: 0.3, shade: 0}
b:
  - {kind: Circle, position: [0.26, 0.5], size: 0.3, shade: 0}
  - {kind: Square, position: [0.74, 0.5], size: 0.3, shade: 0.8}
c:
  - {kind: Triangle, position: [0.26, 0.5], size: 0.3, shade: 0.8}
  - {kind: Cross, position: [0.74, 0.5], size: 0.3, shade: 0}
options:
  - - {kind: Triangle, position: [0.26, 0.5], size: 0.3, shade: 0}
    - {kind: Cross, position: [0.74, 0.5], size: 0.3, shade: 0}
  - - {kind: Triangle, position: [0.26, 0.5], size: 0.3, shade: 0.8}
    - {kind: Cross, position: [0.74, 0.5], size: 0.3, shade: 0.8}
  - - {kind: Cross, position: [0.26, 0.5], size: 0.3, shade: 0.8}
    - {kind: Triangle, position: [0.74, 0.5], size: 0.3, shade: 0}
  - - {kind: Cross, position: [0.26, 0.5], size: 0.3, shade: 0}
    - {kind: Triangle, position: [0.74, 0.5], size: 0.3, shade: 0.8}
  - - {kind: Triangle, position: [0.26, 0.5], size: 0.3, shade: 0}
    - {kind: Cross, position: [0.74, 0.5], size: 0.3, shade: 0.8}
answer: 5
