# yaml-language-server: $schema=../../schemas/experiment.schema.json
format: experiment/1
description: Why each network and its criteria miss the unseen items that they miss.
skip: It solves 1,000 items with three networks, which takes about a minute.
task: errors
settings:
  generate: {count: 1000, seed: 1, options: sandia}
sweep:
  weights: [weights/printed.safetensors, mekik, rook]
