# yaml-language-server: $schema=../../schemas/experiment.schema.json
format: experiment/1
description: The networks on 21 items of the norming study of Matzen et al. (2010), from pixels.
task: matrices
settings:
  items: $RAVENSPEC_REFERENCE_DATA/sandia/normed
  models:
    - rook
    - mekik
    - {model: mekik, name: printed, weights: weights/printed.safetensors}
    - {model: mekik, name: printed-linear, weights: weights/printed-linear.safetensors}
record: [summary]
