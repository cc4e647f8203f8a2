format: claims/1
claims:
  - claim: The model predicts which of the 11 shapes adults find hard.
    cite: The data of Sablé-Meyer et al. (2021). The bound is this project's own target.
    where: {design: shapes}
    expect:
      conditions: 11
      r: {at_least: 0.85}

  - claim: It predicts which pairs of shapes they confuse.
    cite: The data of Sablé-Meyer and colleagues' later task. The bound is this project's own target.
    where: {design: pairs, part: all}
    expect:
      conditions: 56
      r: {at_least: 0.75}

  - claim: An intruder is easier to find among squares than among irregular shapes.
    cite: Sablé-Meyer et al. (2021)
    table: conditions
    where: {design: shapes, reference: square}
    expect:
      error: {below: {where: {reference: random}}}
