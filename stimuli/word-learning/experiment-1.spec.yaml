format: experiment/1
description: Does comparing two examples lead to the relational match? (Figure 3)
task: word-learning
settings:
  sets: [sets]
  conditions: [solo, comparison]
sweep:
  attributes: {from: 0, to: 9}
plots:
  - name: figure-3
    title: Experiment 1
    kind: lines
    x: attributes
    y: relational
    colour: condition
