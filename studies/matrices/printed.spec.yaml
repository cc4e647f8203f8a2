# yaml-language-server: $schema=../../schemas/experiment.schema.json
format: experiment/1
description: >
  The printed training procedure, to its 24,000th epoch, with and without the convolutional
  nonlinearities. Each takes one to two hours on a core, and resumes from runs/. The recording
  was made by a compiled copy of the training step that is not in the repository, so a new run
  cannot reproduce it bit for bit.
skip: It trains for two to four hours.
task: training
settings: {keep_in: runs}
sweep:
  recipe: [printed, printed-linear]
plots:
  - {name: curves, kind: lines, x: epoch, y: expected_accuracy, colour: items, panels: recipe}
