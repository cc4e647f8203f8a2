format: stimulus-set/1
description: A dark animal to the left of a white one of its kind.
word: fep
standards:
  - - {kind: Cat, position: [0.27, 0.5], shade: 0.8}
    - {kind: Cat, position: [0.73, 0.5], shade: 0}
  - - {kind: Snail, position: [0.27, 0.5], shade: 0.8}
    - {kind: Snail, position: [0.73, 0.5], shade: 0}
relational_match:
  - {kind: Elephant, position: [0.27, 0.5], shade: 0.8}
  - {kind: Elephant, position: [0.73, 0.5], shade: 0}
object_match:
  - {kind: Cat, position: [0.5, 0.72]}
  - {kind: Snail, position: [0.5, 0.28]}
