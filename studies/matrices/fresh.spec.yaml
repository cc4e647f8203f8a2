# yaml-language-server: $schema=../../schemas/experiment.schema.json
format: experiment/1
description: Every model on 2,000 fresh items of the generator's default design.
skip: It solves 2,000 items with each model, which takes a minute or two.
task: matrices
settings:
  generate: {count: 2000, seed: 2026}
  models:
    - {model: labels, name: labels-paper, criteria: paper}
    - {model: labels, name: labels-extended, criteria: extended}
    - mekik
    - rook
    - sme
record: [summary]
