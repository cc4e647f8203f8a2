format: experiment/1
description: What if the generalisation keeps the facts that only one standard had?
task: word-learning
settings:
  sets: [sets]
  conditions: [solo, comparison]
  probability_cutoff: 0.2
sweep:
  attributes: {from: 0, to: 9}
record: [summary]
plots:
  - name: low-cutoff
    title: Probability cutoff 0.2
    kind: lines
    x: attributes
    y: relational
    colour: condition
