# yaml-language-server: $schema=../../schemas/experiment.schema.json
format: experiment/1
description: The first epochs of the printed training procedure.
task: training
settings: {recipe: printed, epochs: 40, record_every: 20}
record: []
