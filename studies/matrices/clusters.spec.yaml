# yaml-language-server: $schema=../../schemas/experiment.schema.json
format: experiment/1
description: Whether layers 5 and 6 set the distractors' sequences apart, on the 74 training items.
task: clusters
sweep:
  weights: [weights/printed.safetensors]
  linkage: [single, average, complete, ward]
