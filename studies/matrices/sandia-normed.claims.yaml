# yaml-language-server: $schema=../../schemas/claims.schema.json
format: claims/1
claims:
  - claim: The default model misses at most one item.
    cite: The key of Matzen et al. (2010); 20 / 21
    where: {model: rook}
    expect:
      scored: 21
      top_choice_accuracy: {at_least: 0.952}
