format: claims/1
claims:
  - claim: Water maps to heat, although it is the tea that is liquid.
    cite: SME v4 (Forbus, Ferguson, Lovett and Gentner), on its own water and heat cases
    table: mappings
    where: {rank: 1}
    expect:
      entities: [Tank -> Tea, Basin -> Ice, Hose -> Spoon, Water -> Heat]

  - claim: Two mappings tie, as temperature aligns equally well with pressure and with width.
    cite: SME v4, on its own water and heat cases
    table: mappings
    where: {rank: 1}
    count: 2

  - claim: One of them infers that the difference in temperature causes the flow.
    cite: SME v4, on its own water and heat cases
    table: mappings
    where: {rank: 1}
    rows: any
    expect:
      inferences:
        includes:
          - (causes (exceeds (TemperatureFn Tea) (TemperatureFn Ice)) (flows Heat Tea Ice Spoon))

  - claim: The scores are those of trickle-down with SME v4's constants.
    cite: >-
      Arithmetic: a pair adds its starting score times w, where w is 1 for entities and otherwise
      1 + 8 x (the sum of w over its arguments). Here flows, connects and exceeds give
      0.0005 x (33 + 25 + 145), and two pairs of different functions 2 x 0.0002 x 9.
    expect:
      score: 0.1051
      base_self_score: 0.9135  # 0.0005 x (1425 + 2 x 145 + 33 + 25 + 6 x 9)
      target_self_score: 0.115  # 0.0005 x (145 + 33 + 25 + 3 x 9)

  - claim: The normalised score is the score over the larger self-score.
    cite: Kandaswamy and Forbus, Background
    expect:
      normalised_score: {equals: 0.11505, within: 0.00001}
