# yaml-language-server: $schema=../../schemas/recipe.schema.json
format: recipe/1
description: The slot reader for RAVEN, from random panels that are fresh in every epoch.
network: slots
family: raven
items: {count: 6000, renew_every: 1}
unseen: 1000
batches: {size: 128}
epochs: 32
record_every: 4
optimiser: {name: adamw, learning_rate: 0.004, weight_decay: 0.02}
