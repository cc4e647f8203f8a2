# yaml-language-server: $schema=../../schemas/experiment.schema.json
format: experiment/1
description: The same two models on 20 further items, which were written once both were finished.
task: matrices
settings:
  items: further
  models: [labels, sme]
