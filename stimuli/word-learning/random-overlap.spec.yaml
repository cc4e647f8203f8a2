format: experiment/1
description: The paper's guess again, where chance decides which attributes each kind shares.
task: word-learning
settings:
  sets: [sets]
  conditions: [comparison]
  attributes: 9
  sharing: random
sweep:
  shared_attributes: [1, 3, 5, 7, 9]
seeds: 8
record: [summary]
plots:
  - name: random-overlap
    title: Comparison, when kinds share attributes at random
    kind: lines
    x: shared_attributes
    y: relational
