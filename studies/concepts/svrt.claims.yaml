# yaml-language-server: $schema=../../schemas/claims.schema.json
format: claims/1
claims:
  - claim: Short formulas learn these concepts from six examples a side.
    cite: The project's target
    where: {model: concepts}
    expect:
      top_choice_accuracy: {at_least: 0.92}
