# yaml-language-server: $schema=../../schemas/experiment.schema.json
format: experiment/1
description: Formulas and structure mapping on the oddity trials of CVR (Zerroug et al., 2022), from pixels.
skip: It takes minutes, and needs the outside data.
task: matrices
settings:
  items: $RAVENSPEC_REFERENCE_DATA/cvr/items
  models: [concepts, oddity]
  by: [rule]
record: []
