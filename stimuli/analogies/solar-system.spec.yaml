format: experiment/1
description: The atom, understood by analogy with the solar system; greedy merge, and by proof.
task: match
settings:
  base: solar-system.krf
  target: atom.krf
sweep:
  exact: [false, true]
invariances: [entity-names, fact-order]
