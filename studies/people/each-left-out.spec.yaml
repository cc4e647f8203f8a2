# yaml-language-server: $schema=../../schemas/experiment.schema.json
format: experiment/1
description: >
  The model `people` on four tests, each predicted by the limits that were fitted to the other three.
skip: It takes some minutes, and needs the outside data.
task: human-comparison
settings:
  samples:
    omib:
      items: $RAVENSPEC_REFERENCE_DATA/omib/items
      norms:
        table: $RAVENSPEC_REFERENCE_DATA/omib/norms.csv
        participants: 256
        baseline: [addition, subtraction, xor, intersection, rotation, completeness]
    digits:
      items: $RAVENSPEC_REFERENCE_DATA/digit-matrices/items
      free: true
      norms:
        table: $RAVENSPEC_REFERENCE_DATA/digit-matrices/norms.csv
        by: type
        column: typed_correct
    mars:
      items: $RAVENSPEC_REFERENCE_DATA/mars/items
      responses: $RAVENSPEC_REFERENCE_DATA/mars/responses.csv
      cross_validation: {by: template}
      baseline: [elements, rules]
    sandia:
      # Generated items stand for the normed ones of the same structure code.
      generate:
        count: 3000
        seed: 2
        structures: [one-relation, two-relations, three-relations, three-relations, logic]
      norms: {table: $RAVENSPEC_REFERENCE_DATA/sandia/norms.csv, by: structure, participants: 4}
  cross_validation: {by: sample}
  models:
    - {model: people, fit: all}
record: [comparison, summary, parameters]
