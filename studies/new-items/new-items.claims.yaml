format: claims/1
claims:
  - claim: Every item is answered.
    cite: The folder holds 75 keyed items of declared figures.
    expect: {scored: 75, refused: 0}

  - claim: The model beats a random guess, on classic and on unusual items alike.
    cite: "Arithmetic: a guess scores 1/6 or 1/8 on an item, which must lie below Wilson's 95% interval."
    table: groups
    where: {tag: kind, value: [classic, unusual]}
    expect:
      top_choice_accuracy_low: {above: {field: chance}}

  - claim: The model beats a guess that sees only the options.
    cite: Near-miss distractors make the key the most typical option (Hu et al., 2021), so chance is too low a bar.
    expect:
      top_choice_accuracy: {above: {field: options_alone}}

  - claim: It solves at least 60% of the items with unusual rules.
    cite: The bound is this project's own target, set before the items were written.
    table: groups
    where: {tag: kind, value: unusual}
    expect:
      top_choice_accuracy: {at_least: 0.6}
