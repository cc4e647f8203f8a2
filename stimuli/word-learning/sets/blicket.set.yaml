format: stimulus-set/1
description: Two animals of one kind, face to face.
word: blicket
standards:
  - - {kind: Pig, position: [0.27, 0.5]}
    - {kind: Pig, position: [0.73, 0.5], reflection: left-right}
  - - {kind: Duck, position: [0.27, 0.5]}
    - {kind: Duck, position: [0.73, 0.5], reflection: left-right}
relational_match:
  - {kind: Camel, position: [0.27, 0.5]}
  - {kind: Camel, position: [0.73, 0.5], reflection: left-right}
object_match:
  - {kind: Pig, position: [0.5, 0.72]}
  - {kind: Duck, position: [0.5, 0.28]}
