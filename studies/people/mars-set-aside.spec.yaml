# yaml-language-server: $schema=../../schemas/experiment.schema.json
format: experiment/1
description: As mars.spec.yaml, on the ten templates that were set aside while the model was designed.
skip: It takes up to a minute, and needs the outside data.
task: human-comparison
settings:
  items: $RAVENSPEC_REFERENCE_DATA/mars/items
  responses: $RAVENSPEC_REFERENCE_DATA/mars/responses.csv
  select: {template: ["16", "25", "30", "37", "46", "52", "55", "62", "71", "75"]}
  cross_validation: {by: template, folds: 10}
  baseline: [elements, rules]
  models:
    - {model: people, fit: all, hold: {load: 1, across: 0}}
record: [comparison, summary, parameters]
