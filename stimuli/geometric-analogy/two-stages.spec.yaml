format: experiment/1
description: Does comparing differences solve geometric analogies?
task: geometric-analogy
settings:
  problems: [problems]
plots:
  - name: margins
    title: How far the best option leads the next
    kind: bars
    table: problems
    x: problem
    y: margin
