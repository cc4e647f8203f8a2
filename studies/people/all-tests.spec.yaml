# yaml-language-server: $schema=../../schemas/experiment.schema.json
format: experiment/1
description: >
  The model `people` fitted to four tests at once, which gives its defaults. Each test is held out a
  tenth at a time, and MaRs-IB by whole templates.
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
      # Two generated items of each of the 739 structure codes stand for the normed ones.
      generate:
        count: 1478
        seed: 2
      norms: {table: $RAVENSPEC_REFERENCE_DATA/sandia/norms.csv, by: structure, participants: 4}
  models:
    - {model: people, fit: all}
record: [comparison, summary, parameters]
