format: claims/1
claims:
  - claim: With partial overlap, Comparison sometimes picks the object match.
    cite: Kandaswamy and Forbus, Simulation Experiment 1, where it is a guess
    where: {shared_attributes: [3, 5, 7]}
    count: 3
    expect:
      relational: {below: 1}

  - claim: It still prefers the relational match, as the children did.
    cite: Kandaswamy and Forbus, Introduction
    expect:
      relational: {above: 0.5}

  - claim: Where every kind has all nine, the object match has no attribute to itself.
    cite: "Arithmetic: the relational match aligns them too, and its relations besides"
    where: {shared_attributes: 9}
    over_seeds: each
    expect: {relational: 1}
