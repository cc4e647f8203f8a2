# yaml-language-server: $schema=../../schemas/recipe.schema.json
format: recipe/1
description: The printed procedure, for the network without convolutional nonlinearities.
network: table3-linear
criteria: paper
items: {count: 74, varied_drawing: false}
batches: {of: sequences, size: 74}
epochs: 24000
record_every: 500
# The exponent of epsilon cannot be read in our copy of the paper, which does not say whether the
# loss is summed or averaged.
optimiser: {name: adadelta, rho: 0.6, epsilon: 1.0e-6}
loss: {over_batch: sum, l1: 0.003, l2: 0.003}
