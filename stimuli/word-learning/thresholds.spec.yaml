format: experiment/1
description: How does Sequential depend on the assimilation threshold? (Figure 5)
task: word-learning
settings:
  sets: [sets]
  conditions: [sequential]
sweep:
  attributes: {from: 0, to: 9}
  assimilation_threshold: {from: 0.1, to: 0.9, step: 0.1}
record: [summary]
plots:
  - name: figure-5
    title: Relational choices in Sequential
    kind: heat-map
    x: attributes
    y: assimilation_threshold
    colour: relational
