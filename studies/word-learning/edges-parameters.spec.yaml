format: experiment/1
description: >-
  How far does Comparison at the edge level depend on how finely outlines are cut into edges, and
  on how SME scores and normalises?
skip: It takes up to a minute.
task: word-learning
settings:
  sets: [../../stimuli/word-learning/sets]
  conditions: [comparison]
  encoding: {level: edges}
sweep:
  encoding.tolerances.corner: [7, 30, 60]
  retrieval.match.normalisation: [max, base]
  retrieval.match.trickle_down: [2, 8]
record: [summary]
plots:
  - name: edges-parameters
    title: Relational choices in Comparison, at the edge level
    kind: heat-map
    x: encoding.tolerances.corner
    y: retrieval.match.trickle_down
    colour: relational
    panels: retrieval.match.normalisation
