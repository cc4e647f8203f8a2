# yaml-language-server: $schema=../../schemas/claims.schema.json
format: claims/1
claims:
  - claim: Short formulas find the odd one far more often than the 25% of chance, though less often than people.
    cite: The project's bar for making it the default
    where: {model: concepts}
    expect:
      top_choice_accuracy: {at_least: 0.6}

  - claim: Structure mapping does better than guessing.
    cite: "Arithmetic: chance is one over the number of options"
    where: {model: oddity}
    expect:
      top_choice_accuracy: {above: 0.25}
