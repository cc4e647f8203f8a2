# yaml-language-server: $schema=../../schemas/claims.schema.json
format: claims/1
claims:
  - claim: >-
      Where relations outweigh attributes and unshared facts are dropped, the category match wins
      after comparing standards of one kind, and more often than after standards of two.
    cite: Gentner and Namy (1999); Namy and Gentner (2002)
    where:
      condition: compared
      retrieval.match.normalisation: max
      retrieval.match.trickle_down: [8, 32]
      probability_cutoff: 0.6
      comparison_threshold: [0.1, 0.5]
    count: 4
    expect:
      accuracy: {above: {where: {condition: two-kinds}}, at_least: 0.5}
