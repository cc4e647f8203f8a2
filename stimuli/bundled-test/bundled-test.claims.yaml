# yaml-language-server: $schema=../../schemas/claims.schema.json
format: claims/1
claims:
  - claim: On true features, the selector singles out the key of every item.
    cite: Each item's key, which follows from the rules in its description
    where: {model: labels}
    expect: {top_choice_accuracy: 1, scored: 55}

  - claim: Structure mapping has much the same reach.
    cite: The project's bar for this model
    where: {model: sme}
    expect:
      top_choice_accuracy: {at_least: 0.95}
      scored: 55
