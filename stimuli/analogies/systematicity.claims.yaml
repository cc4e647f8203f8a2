format: claims/1
claims:
  - claim: Without trickle-down the score counts facts, and the look-alikes win.
    cite: "Arithmetic: four attributes give 4 x 0.0005, and three relations 3 x 0.0005."
    table: mappings
    where: {trickle_down: 0, rank: 1}
    expect:
      score: 0.002
      entities: [Dog -> Cow, Cat -> Dove]

  - claim: With it, the causal system wins.
    cite: >-
      Arithmetic: with the constant t, the attributes give 0.0005 x (4 + 4t) and the relations
      0.0005 x (3 + 6t + 4t^2).
    table: mappings
    where: {trickle_down: {at_least: 1}, rank: 1}
    count: 8
    expect:
      entities: [Dog -> Hawk, Cat -> Hare]

  - claim: At SME v4's constant of 8, it scores 0.1535.
    cite: "Arithmetic: 0.0005 x (3 + 48 + 256)."
    where: {trickle_down: 8}
    expect: {score: 0.1535}
