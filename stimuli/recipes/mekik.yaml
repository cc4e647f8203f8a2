# yaml-language-server: $schema=../../schemas/recipe.schema.json
format: recipe/1
description: The paper's network and features, given far more items than the paper's 74.
network: table3
criteria: paper
items: {count: 40000, renew_every: 50, logic: 0.12, balanced: 0.1}
unseen: 1000
batches: {size: 256}
epochs: 250
record_every: 25
optimiser: {name: adamw, learning_rate: 0.008, weight_decay: 0.01}
