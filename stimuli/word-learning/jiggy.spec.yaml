format: experiment/1
description: The paper's own example, the jiggy set, in Solo, Comparison and Sequential.
task: word-learning
settings:
  sets: [sets/jiggy.set.yaml]
sweep:
  attributes: {from: 0, to: 9}
invariances: [entity-names, fact-order]
record: [trials, generalisations]
