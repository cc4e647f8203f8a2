# yaml-language-server: $schema=../../schemas/recipe.schema.json
format: recipe/1
description: The default perceiver, on the extended criteria.
network: rook
criteria: extended
items: {count: 20480, renew_every: 6, logic: 0.15, balanced: 0.12}
unseen: 1000
batches: {size: 256}
epochs: 120
record_every: 12
optimiser: {name: adamw, learning_rate: 0.003, weight_decay: 0.05}
