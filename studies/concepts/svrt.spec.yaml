# yaml-language-server: $schema=../../schemas/experiment.schema.json
format: experiment/1
description: Formulas and structure mapping on the concepts of SVRT (Fleuret et al., 2011), from pixels.
skip: It takes minutes, and needs the outside data.
task: matrices
settings:
  items: $RAVENSPEC_REFERENCE_DATA/svrt/items
  models: [concepts, sage]
  by: [problem]
record: []
