format: stimulus-set/1
description: An animal above its own reflection, as in water.
word: toma
standards:
  - - {kind: Giraffe, position: [0.5, 0.72]}
    - {kind: Giraffe, position: [0.5, 0.28], reflection: top-bottom}
  - - {kind: Turtle, position: [0.5, 0.72]}
    - {kind: Turtle, position: [0.5, 0.28], reflection: top-bottom}
relational_match:
  - {kind: Rabbit, position: [0.5, 0.72]}
  - {kind: Rabbit, position: [0.5, 0.28], reflection: top-bottom}
object_match:
  - {kind: Giraffe, position: [0.27, 0.5]}
  - {kind: Turtle, position: [0.73, 0.5]}
