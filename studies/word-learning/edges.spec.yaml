format: experiment/1
description: >-
  The paper's next step. Edges bring overlap between kinds: does that lower Comparison towards the
  children's 60%?
skip: It takes up to a minute.
task: word-learning
settings:
  sets: [../../stimuli/word-learning/sets]
  conditions: [solo, comparison]
sweep:
  encoding.level: [objects, edges]
  attributes: [0, 3, 9]
record: [summary, trials]
plots:
  - name: edges
    title: Relational choices at two levels of encoding
    kind: bars
    x: attributes
    y: relational
    colour: condition
    panels: encoding.level
