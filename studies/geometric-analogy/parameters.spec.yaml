format: experiment/1
description: How far does the two-stage model's accuracy depend on its parameters and on SME's?
skip: It takes up to a minute.
task: geometric-analogy
settings:
  problems: [../../stimuli/geometric-analogy/problems]
sweep:
  readings: [1, 4]
  sufficient: [0.5, 0.8, 1]
  match.trickle_down: [0, 2, 8]
record: [summary]
plots:
  - name: parameters
    title: Accuracy
    kind: heat-map
    x: match.trickle_down
    y: sufficient
    colour: accuracy
    panels: readings
