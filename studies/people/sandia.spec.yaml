# yaml-language-server: $schema=../../schemas/experiment.schema.json
format: experiment/1
description: >
  The model `people`, with the parameters that were fitted to MaRs-IB, beside the norms of Matzen et
  al. (2010). Generated items stand for the normed ones of the same structure code.
skip: It takes up to a minute, and needs the outside data.
task: matrices
settings:
  generate:
    count: 3000
    seed: 2
    structures: [one-relation, two-relations, three-relations, three-relations, logic]
  models: people
  norms: {table: $RAVENSPEC_REFERENCE_DATA/sandia/norms.csv, by: structure, participants: 4}
record: [summary, relations, norms]
