format: experiment/1
description: How far does the amount of ink alone go on items with one relation?
task: matrices
settings:
  generate: {count: 16, seed: 1, structures: [B1, B2, E1, E2]}
  models: [ink, {model: labels, criteria: paper}]
invariances: [option-order, transposition]
record: [summary]
skip: It needs the model beside it, so it runs only when it is named.
