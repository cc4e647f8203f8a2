format: experiment/1
description: >-
  Each kind draws 8 of its attributes by chance from a common stock, which is as large as an
  object's number of attributes. How far does that lower Comparison?
skip: It takes up to a minute.
task: word-learning
settings:
  sets: [../../stimuli/word-learning/sets]
  conditions: [comparison]
  sharing: random
  shared_attributes: 8
sweep:
  attributes: [8, 9, 10, 12, 16, 24, 32]
seeds: 50
record: [summary]
plots:
  - name: chance-overlap
    title: Comparison, when each kind shares 8 attributes by chance
    kind: lines
    x: attributes
    y: relational
