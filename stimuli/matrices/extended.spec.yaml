# yaml-language-server: $schema=../../schemas/experiment.schema.json
format: experiment/1
description: The extended criteria, the default model and structure mapping on the bundled items.
task: matrices
settings:
  items: items
  models: [{model: labels, criteria: extended}, rook, sme]
invariances: [option-order]
