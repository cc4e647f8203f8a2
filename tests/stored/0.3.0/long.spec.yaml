format: experiment/1
task: matrices
settings:
  generate: {count: 101, seed: 3, structures: [A1]}
  models: [{model: labels, criteria: paper}]
record: [summary, solutions]
ignore: [duplicate-option]
