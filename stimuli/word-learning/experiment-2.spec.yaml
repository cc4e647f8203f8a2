format: experiment/1
description: Is it enough to see two examples, one after the other? (Figure 4)
task: word-learning
settings:
  sets: [sets]
  conditions: [solo, sequential]
sweep:
  attributes: {from: 0, to: 9}
record: [summary]
plots:
  - name: figure-4
    title: Experiment 2
    kind: bars
    x: attributes
    y: relational
    colour: condition
