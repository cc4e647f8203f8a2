format: experiment/1
task: match
settings: {base: chase.krf#Garden, target: chase.krf#Field}
sweep:
  trickle_down: [0, 8]
invariances: [entity-names, fact-order]
