# yaml-language-server: $schema=../../schemas/experiment.schema.json
format: experiment/1
description: The paper's selector and structure mapping on the declared figures of the bundled test.
task: matrices
settings:
  items: items
  models: [labels, sme]
invariances: [option-order]
