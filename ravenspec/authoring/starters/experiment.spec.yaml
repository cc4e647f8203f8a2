# See its result: ravenspec run FILE
# Record that result: ravenspec check --update FILE
# Hold it to its claims and its recording: ravenspec check FILE
format: experiment/1
description: How well do true feature labels solve matrices?
task: matrices
settings:
  generate: {count: 24, seed: 1}
  # For your own stimuli, put this in place of `generate`. Paths are relative to this file.
  # items: items
  models: [labels]  # labels and sme read declared figures; rook and mekik read pixels
  # norms: {table: norms.csv}  # how people did; see `ravenspec export`

# Changes of the stimuli that must leave the result as it is.
invariances: [option-order]

# Every combination of these values is run.
# sweep: {temperature: [0.5, 1, 2]}

plots:
  - {name: accuracy, kind: bars, table: relations, x: relations, y: expected_accuracy, baseline: chance}
