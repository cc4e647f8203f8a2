format: stimulus-set/1
description: A large dark animal above a small white one of its kind.
word: zav
standards:
  - - {kind: Dog, position: [0.5, 0.65], size: 0.5, shade: 0.8}
    - {kind: Dog, position: [0.5, 0.2], size: 0.2, shade: 0}
  - - {kind: Mouse, position: [0.5, 0.65], size: 0.5, shade: 0.8}
    - {kind: Mouse, position: [0.5, 0.2], size: 0.2, shade: 0}
relational_match:
  - {kind: Duck, position: [0.5, 0.65], size: 0.5, shade: 0.8}
  - {kind: Duck, position: [0.5, 0.2], size: 0.2, shade: 0}
object_match:
  - {kind: Dog, position: [0.27, 0.5]}
  - {kind: Mouse, position: [0.73, 0.5]}
