# yaml-language-server: $schema=../../schemas/experiment.schema.json
format: experiment/1
description: The model of Mekik, Sun and Dai on the bundled items, with true labels and from pixels.
task: matrices
settings:
  items: items
  models: [{model: labels, criteria: paper}, mekik]
invariances: [option-order, transposition]
