format: geometric-analogy/1
description: The inner shape comes out, and lies above.
a:
  - {kind: Square, position: [0.5, 0.33], size: 0.5, shade: 0}
  - {kind: Triangle, position: [0.5, 0.33], size: 0.18}
b:
  - {kind: Square, position: [0.5, 0.33], size: 0.5, shade: 0}
  - {kind: Triangle, position: [0.5, 0.8], size: 0.18}
c:
  - {kind: Circle, position: [0.5, 0.33], size: 0.5, shade: 0}
  - {kind: Star, position: [0.5, 0.33], size: 0.18}
options:
  - - {kind: Star, position: [0.5, 0.33], size: 0.5, shade: 0}
    - {kind: Circle, position: [0.5, 0.8], size: 0.18}
  - - {kind: Circle, position: [0.5, 0.67], size: 0.5, shade: 0}
    - {kind: Star, position: [0.5, 0.2], size: 0.18}
  - - {kind: Circle, position: [0.5, 0.33], size: 0.5, shade: 0}
  - - {kind: Circle, position: [0.35, 0.33], size: 0.5, shade: 0}
    - {kind: Star, position: [0.82, 0.33], size: 0.18}
  - - {kind: Circle, position: [0.5, 0.33], size: 0.5, shade: 0}
    - {kind: Star, position: [0.5, 0.8], size: 0.18}
answer: 5
