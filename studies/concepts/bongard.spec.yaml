# yaml-language-server: $schema=../../schemas/experiment.schema.json
format: experiment/1
description: Formulas and structure mapping on the problems of Bongard (1967), from pixels.
skip: It takes minutes, and needs the outside data.
task: matrices
settings:
  items: $RAVENSPEC_REFERENCE_DATA/bongard/items
  models: [concepts, sage]
  by: [problem]
record: []
