format: recipe/1
description: The training procedure of Mekik, Sun and Dai (2018), section 4.2, on 74 generated items.
network: table3
criteria: paper
items: {count: 74, varied_drawing: false}
batches: {of: sequences, size: 74}
epochs: 24000
record_every: 500
optimiser: {name: adadelta, rho: 0.6, epsilon: 1.0e-6}
loss: {over_batch: sum, l1: 0.003, l2: 0.003}
