format: stimulus-set/1
description: Three like animals in a column.
word: kiki
standards:
  - - {kind: Snail, position: [0.5, 0.82], size: 0.26}
    - {kind: Snail, position: [0.5, 0.5], size: 0.26}
    - {kind: Snail, position: [0.5, 0.18], size: 0.26}
  - - {kind: Pig, position: [0.5, 0.82], size: 0.26}
    - {kind: Pig, position: [0.5, 0.5], size: 0.26}
    - {kind: Pig, position: [0.5, 0.18], size: 0.26}
relational_match:
  - {kind: Fish, position: [0.5, 0.82], size: 0.26}
  - {kind: Fish, position: [0.5, 0.5], size: 0.26}
  - {kind: Fish, position: [0.5, 0.18], size: 0.26}
object_match:
  - {kind: Snail, position: [0.27, 0.5]}
  - {kind: Pig, position: [0.73, 0.5]}
