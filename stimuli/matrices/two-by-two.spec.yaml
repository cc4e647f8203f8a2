# yaml-language-server: $schema=../../schemas/experiment.schema.json
format: experiment/1
description: Structure mapping on 2 x 2 items, which features of three cells cannot describe.
task: matrices
settings: {items: two-by-two, models: sme}
invariances: [option-order, transposition]
