# yaml-language-server: $schema=../../schemas/claims.schema.json
format: claims/1
claims:
  - claim: The option whose differences align best is the key.
    cite: Each item's key, which follows from the rule in its description
    expect: {top_choice_accuracy: 1, scored: 2}
