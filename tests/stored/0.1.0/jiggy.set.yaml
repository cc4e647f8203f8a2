format: stimulus-set/1
description: An animal above another just like it. The standards are those of the paper's Table 1.
word: jiggy
standards:
  - - {kind: Elephant, position: [0.5, 0.72]}
    - {kind: Elephant, position: [0.5, 0.28]}
  - - {kind: Dog, position: [0.5, 0.72]}
    - {kind: Dog, position: [0.5, 0.28]}
relational_match:
  - {kind: Cat, position: [0.5, 0.72]}
  - {kind: Cat, position: [0.5, 0.28]}
object_match:
  - {kind: Elephant, position: [0.27, 0.5]}
  - {kind: Dog, position: [0.73, 0.5]}
