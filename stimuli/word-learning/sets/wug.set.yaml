format: stimulus-set/1
description: Two like animals with a different one between them.
word: wug
standards:
  - - {kind: Mouse, position: [0.18, 0.5], size: 0.26}
    - {kind: Giraffe, position: [0.5, 0.5], size: 0.26}
    - {kind: Mouse, position: [0.82, 0.5], size: 0.26}
  - - {kind: Camel, position: [0.18, 0.5], size: 0.26}
    - {kind: Fish, position: [0.5, 0.5], size: 0.26}
    - {kind: Camel, position: [0.82, 0.5], size: 0.26}
relational_match:
  - {kind: Turtle, position: [0.18, 0.5], size: 0.26}
  - {kind: Dog, position: [0.5, 0.5], size: 0.26}
  - {kind: Turtle, position: [0.82, 0.5], size: 0.26}
object_match:
  - {kind: Mouse, position: [0.5, 0.72]}
  - {kind: Camel, position: [0.5, 0.28]}
