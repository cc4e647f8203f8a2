# yaml-language-server: $schema=../../schemas/claims.schema.json
format: claims/1
claims:
  - claim: True labels under the extended criteria single out the key of every item.
    cite: Each item's key, which follows from the rule in its description
    where: {model: labels}
    expect: {top_choice_accuracy: 1, scored: 24}

  - claim: From pixels, the default model reaches the paper's best expected accuracy.
    cite: Mekik, Sun and Dai (2018), section 4.3, on other items
    where: {model: rook}
    expect:
      expected_accuracy: {at_least: 0.8501}
