format: geometric-analogy/1
description: The shape darkens.
a:
  - {kind: Triangle, position: [0.5, 0.5], size: 0.4, shade: 0}
b:
  - {kind: Triangle, position: [0.5, 0.5], size: 0.4, shade: 0.8}
c:
  - {kind: Star, position: [0.5, 0.5], size: 0.4, shade: 0}
options:
  - - {kind: Star, position: [0.5, 0.5], size: 0.7, shade: 0.8}
  - - {kind: Circle, position: [0.5, 0.5], size: 0.4, shade: 0.8}
  - - {kind: Star, position: [0.5, 0.5], size: 0.4, shade: 0}
  - - {kind: Triangle, position: [0.5, 0.5], size: 0.4, shade: 0.8}
  - - {kind: Star, position: [0.5, 0.5], size: 0.4, shade: 0.8}
answer: 5
