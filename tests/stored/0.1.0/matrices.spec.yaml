format: experiment/1
task: matrices
settings:
  items: item.yaml
  models:
    - {model: labels, criteria: criteria.yaml}
    - {model: mekik, weights: weights.safetensors}
