format: experiment/1
description: Heat flow, understood by analogy with water flow.
task: match
settings:
  base: water.krf
  target: heat.krf
invariances: [entity-names, fact-order]
