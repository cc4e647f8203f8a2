format: claims/1
claims:
  - claim: Overlap by chance makes Comparison choose the object match as often as the children did.
    cite: Kandaswamy and Forbus, Simulation Experiment 1, where it is a guess; the children's figure is about 60%
    where: {attributes: [12, 16]}
    count: 2
    expect:
      relational: {equals: 0.6, within: 0.1}

  - claim: Where a kind lacks at most one attribute of the stock, the object match never wins.
    cite: "Arithmetic: it then leads by at most 2 x 0.0045, and every set has 2 x 0.0085 in relations"
    where: {attributes: [8, 9]}
    over_seeds: each
    expect: {relational: 1}
