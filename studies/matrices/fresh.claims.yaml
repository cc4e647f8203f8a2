# yaml-language-server: $schema=../../schemas/claims.schema.json
format: claims/1
claims:
  - claim: The extended criteria are enough to tell the answer from the distractors.
    cite: The project's bar for these criteria
    where: {model: labels-extended}
    expect:
      top_choice_accuracy: {at_least: 0.99}

  - claim: So is structure mapping.
    cite: The project's bar for this model
    where: {model: sme}
    expect:
      top_choice_accuracy: {at_least: 0.95}
