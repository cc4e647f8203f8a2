# yaml-language-server: $schema=../../schemas/claims.schema.json
format: claims/1
claims:
  - claim: Short formulas choose the right picture three times in four.
    cite: The project's target
    where: {model: concepts}
    expect:
      top_choice_accuracy: {at_least: 0.75}

  - claim: Structure mapping does better than guessing.
    cite: "Arithmetic: chance is one over the number of options"
    where: {model: sage}
    expect:
      top_choice_accuracy: {above: 0.5}
