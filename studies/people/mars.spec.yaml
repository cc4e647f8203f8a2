# yaml-language-server: $schema=../../schemas/experiment.schema.json
format: experiment/1
description: The model `people` on MaRs-IB, from pixels, fitted with each template left out in turn.
skip: It takes up to a minute, and needs the outside data.
task: human-comparison
settings:
  items: $RAVENSPEC_REFERENCE_DATA/mars/items
  responses: $RAVENSPEC_REFERENCE_DATA/mars/responses.csv
  cross_validation: {by: template, folds: 32}
  baseline: [elements, rules]
  models:
    - {model: people, fit: all, hold: {load: 1, across: 0}}
record: [comparison, summary, parameters]
