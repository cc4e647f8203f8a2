# yaml-language-server: $schema=../../schemas/experiment.schema.json
format: experiment/1
description: >
  Similarity and structure mapping on the same items, by relation type, and beside the human norms
  of Matzen et al. (2010).
skip: It takes minutes, and needs the outside data.
task: matrices
settings:
  generate:
    count: 3000
    seed: 2
    options: sandia
    structures: [one-relation, two-relations, three-relations, three-relations, logic]
  models:
    - {model: labels, name: labels-paper, criteria: paper}
    - {model: labels, name: labels-extended, criteria: extended}
    - mekik
    - rook
    - sme
  norms: {table: $RAVENSPEC_REFERENCE_DATA/sandia/norms.csv, by: structure, participants: 4}
record: [summary, relations, norms]
plots:
  - name: relations
    kind: bars
    table: relations
    x: relations
    y: expected_accuracy
    colour: model
    interval: [expected_accuracy_low, expected_accuracy_high]
    baseline: chance
  - name: norms
    kind: bars
    table: norms
    x: model
    y: r
    interval: [r_low, r_high]
    baseline: [noise_ceiling, linear_baseline]
