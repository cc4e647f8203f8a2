format: experiment/1
task: matrices
settings:
  items: item.yaml
  by: [dataset]
  models: [{answers: answers.csv}]
seeds: 10
compare: distributions
record: [summary, comparisons, answers]
