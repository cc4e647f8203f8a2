# yaml-language-server: $schema=../../schemas/experiment.schema.json
format: experiment/1
description: The networks on 150 items drawn by the Sandia Generated Matrix Tool, from pixels.
task: matrices
settings:
  items: $RAVENSPEC_REFERENCE_DATA/sandia/tool
  models:
    - rook
    - mekik
    - {model: mekik, name: printed, weights: weights/printed.safetensors}
    - {model: mekik, name: printed-linear, weights: weights/printed-linear.safetensors}
record: [summary]
