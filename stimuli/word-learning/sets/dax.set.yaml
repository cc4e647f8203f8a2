format: stimulus-set/1
description: A small animal above a large one of its kind.
word: dax
standards:
  - - {kind: Fish, position: [0.5, 0.8], size: 0.2}
    - {kind: Fish, position: [0.5, 0.35], size: 0.5}
  - - {kind: Rabbit, position: [0.5, 0.8], size: 0.2}
    - {kind: Rabbit, position: [0.5, 0.35], size: 0.5}
relational_match:
  - {kind: Pig, position: [0.5, 0.8], size: 0.2}
  - {kind: Pig, position: [0.5, 0.35], size: 0.5}
object_match:
  - {kind: Fish, position: [0.27, 0.5]}
  - {kind: Rabbit, position: [0.73, 0.5]}
