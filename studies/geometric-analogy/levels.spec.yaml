format: experiment/1
description: Which level of encoding suits the geometric analogies?
skip: It takes up to a minute.
task: geometric-analogy
settings:
  problems: [../../stimuli/geometric-analogy/problems]
sweep:
  encoding.level: [groups, objects, edges]
