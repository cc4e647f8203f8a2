# yaml-language-server: $schema=../../schemas/experiment.schema.json
format: experiment/1
description: The cluster analysis on items that the networks have not seen.
task: clusters
settings:
  generate: {count: 500, seed: 1, options: sandia}
sweep:
  weights: [weights/printed.safetensors, mekik]
